// Package numeral writes the automatic numbers of lists as a word processor shows them.
package numeral

import (
	"strconv"
	"strings"
)

// Format writes n in one of the number formats of ECMA-376 part 1, 17.18.59.
// One that it does not know, or a number out of a format's range, comes out in figures.
func Format(n int, format string) string {
	if format == "none" {
		return ""
	}
	if n > 0 && n < 4000 {
		if s := spell(n, format); s != "" {
			return s
		}
	}
	return strconv.Itoa(n)
}

func spell(n int, format string) string {
	switch format {
	case "lowerLetter":
		return strings.Repeat(string(rune('a'+(n-1)%26)), (n-1)/26+1)
	case "upperLetter":
		return strings.ToUpper(spell(n, "lowerLetter"))
	case "upperRoman":
		return roman(n)
	case "lowerRoman":
		return strings.ToLower(roman(n))
	case "decimalZero":
		return strings.Repeat("0", 2-min(2, len(strconv.Itoa(n)))) + strconv.Itoa(n)
	case "chineseCounting", "chineseCountingThousand", "japaneseCounting", "taiwaneseCounting", "taiwaneseCountingThousand":
		if 10 <= n && n < 20 {
			return strings.TrimPrefix(chinese(n, "零一二三四五六七八九", "十"), "一")
		}
		return chinese(n, "零一二三四五六七八九", "十百千")
	case "chineseLegalSimplified":
		return chinese(n, "零壹贰叁肆伍陆柒捌玖", "拾佰仟")
	case "ideographLegalTraditional":
		return chinese(n, "零壹貳參肆伍陸柒捌玖", "拾佰仟")
	case "ideographDigital", "taiwaneseDigital":
		return digits(n, "〇一二三四五六七八九")
	case "decimalFullWidth", "decimalFullWidth2":
		return digits(n, "０１２３４５６７８９")
	case "ideographTraditional":
		return nth(n, "甲乙丙丁戊己庚辛壬癸")
	case "ideographZodiac":
		return nth(n, "子丑寅卯辰巳午未申酉戌亥")
	case "decimalEnclosedCircle", "decimalEnclosedCircleChinese":
		return nth(n, "①②③④⑤⑥⑦⑧⑨⑩⑪⑫⑬⑭⑮⑯⑰⑱⑲⑳")
	case "decimalEnclosedParen":
		return nth(n, "⑴⑵⑶⑷⑸⑹⑺⑻⑼⑽⑾⑿⒀⒁⒂⒃⒄⒅⒆⒇")
	case "decimalEnclosedFullstop":
		return nth(n, "⒈⒉⒊⒋⒌⒍⒎⒏⒐⒑⒒⒓⒔⒕⒖⒗⒘⒙⒚⒛")
	case "ideographEnclosedCircle":
		return nth(n, "㈠㈡㈢㈣㈤㈥㈦㈧㈨㈩")
	case "cardinalText":
		return cardinal(n)
	}
	return ""
}

func nth(n int, series string) string {
	if runes := []rune(series); n <= len(runes) {
		return string(runes[n-1])
	}
	return ""
}

func digits(n int, series string) string {
	runes := []rune(series)
	return strings.Map(func(digit rune) rune { return runes[digit-'0'] }, strconv.Itoa(n))
}

func roman(n int) string {
	var b strings.Builder
	symbols := strings.Fields("M CM D CD C XC L XL X IX V IV I")
	for i, value := range [...]int{1000, 900, 500, 400, 100, 90, 50, 40, 10, 9, 5, 4, 1} {
		b.WriteString(strings.Repeat(symbols[i], n/value))
		n %= value
	}
	return b.String()
}

func chinese(n int, numerals, powers string) string {
	var b strings.Builder
	figures := strconv.Itoa(n)
	for i, figure := range figures {
		if figure == '0' {
			continue
		}
		if i > 0 && figures[i-1] == '0' {
			b.WriteString(nth(1, numerals))
		}
		b.WriteString(nth(int(figure-'0')+1, numerals))
		if power := len(figures) - 1 - i; power > 0 {
			b.WriteString(nth(power, powers))
		}
	}
	return b.String()
}

func cardinal(n int) string {
	small := strings.Fields("One Two Three Four Five Six Seven Eight Nine Ten Eleven Twelve Thirteen Fourteen Fifteen " +
		"Sixteen Seventeen Eighteen Nineteen")
	tens := strings.Fields("Twenty Thirty Forty Fifty Sixty Seventy Eighty Ninety")
	switch {
	case n < 20:
		return small[n-1]
	case n >= 100:
		return ""
	case n%10 == 0:
		return tens[n/10-2]
	}
	return tens[n/10-2] + "-" + strings.ToLower(small[n%10-1])
}

// Raised writes the figures of s as superscripts, so that a footnote mark
// cannot join the number before it: 28¹ days, not 281.
func Raised(s string) string {
	raised := []rune("⁰¹²³⁴⁵⁶⁷⁸⁹")
	return strings.Map(func(r rune) rune {
		if '0' <= r && r <= '9' {
			return raised[r-'0']
		}
		return r
	}, s)
}
