package text

import (
	"strings"
	"unicode/utf8"
)

// chineseDigit reads a digit in its everyday or financial form.
func chineseDigit(r rune) (int, bool) {
	switch r {
	case '零', '〇':
		return 0, true
	case '一', '壹':
		return 1, true
	case '二', '两', '贰':
		return 2, true
	case '三', '叁':
		return 3, true
	case '四', '肆':
		return 4, true
	case '五', '伍':
		return 5, true
	case '六', '陆':
		return 6, true
	case '七', '柒':
		return 7, true
	case '八', '捌':
		return 8, true
	case '九', '玖':
		return 9, true
	}
	return 0, false
}

func chineseUnit(r rune) int {
	switch r {
	case '十', '拾':
		return 10
	case '百', '佰':
		return 100
	case '千', '仟':
		return 1000
	case '万':
		return 10000
	}
	return 0
}

func readChinese(s string) (Number, bool) {
	if strings.HasPrefix(s, "半") {
		return Number{Value: 0.5, Len: len("半"), Words: true}, true
	}
	// Three digits in a row are spelt one by one, as in 二〇二六.
	if value, length := chineseDigits(s); length >= len("一二〇") {
		return Number{Value: value, Len: length, Words: true}, true
	}
	number := readPositional(s)
	if rest, ok := strings.CutPrefix(s[number.Len:], "点"); ok && number.Len > 0 {
		if fraction, length := chineseDigits(rest); length > 0 {
			scale := 1.0
			for range length / len("一") {
				scale *= 10
			}
			number.Value = (number.Value*scale + fraction) / scale
			number.Len += len("点") + length
		}
	}
	return number, number.Len > 0
}

func chineseDigits(s string) (value float64, length int) {
	const most = 15
	for _, r := range s {
		digit, ok := chineseDigit(r)
		if !ok || length == most*len("一") {
			break
		}
		value, length = value*10+float64(digit), length+utf8.RuneLen(r)
	}
	return value, length
}

// readPositional reads digits with their units: 一百零五, 两百五, 廿八, 两三十.
func readPositional(s string) Number {
	const noUnit = 100000
	number := Number{Words: true}
	total, digit, lastUnit := 0, 0, noUnit
	afterZero := false
scan:
	for _, r := range s {
		next, isDigit := chineseDigit(r)
		if r == '参' && isFinancialThree(s, number.Len) {
			next, isDigit = 3, true
		}
		unit := chineseUnit(r)
		switch {
		case isDigit && digit == 0:
			digit, afterZero = next, afterZero || next == 0
		case isDigit && !number.Approximate && (next == digit+1 || digit == 3 && next == 5):
			number.Approximate = true
		case r == '几' && digit == 0 && lastUnit == 10:
			digit, number.Approximate = 1, true
		case (r == '廿' || r == '卅') && number.Len == 0:
			total, lastUnit = 20, 10
			if r == '卅' {
				total = 30
			}
		case unit == 10000 && total < unit && total+digit > 0:
			total, digit, lastUnit, afterZero = (total+digit)*unit, 0, unit, false
		case unit != 0 && unit < min(lastUnit, 10000) && (digit > 0 || unit == 10):
			total, digit, lastUnit, afterZero = total+max(digit, 1)*unit, 0, unit, false
		default:
			break scan
		}
		number.Len += utf8.RuneLen(r)
	}
	// A last digit straight after a unit fills the next place: 两百五 is 250.
	if lastUnit != noUnit && !afterZero {
		digit *= lastUnit / 10
	}
	number.Value = float64(total + digit)
	return number
}

// isFinancialThree tells the 参 at offset i that is folded from the Traditional 參拾 or 拾參 from that of 参加.
func isFinancialThree(s string, i int) bool {
	next, _ := utf8.DecodeRuneInString(s[i+len("参"):])
	return next == '拾' || next == '佰' || next == '仟' || strings.HasSuffix(s[:i], "拾")
}
