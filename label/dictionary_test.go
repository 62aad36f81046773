package label_test

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/proviso/proviso/invalid"
	"github.com/proviso/proviso/label"
	"github.com/proviso/proviso/lang"
)

const listShape = `{
	"dict_version": "list-1",
	"intents": {"net_content_intent": ["容量", "规格"], "standard_code_intent": ["依据"], "license_intent": ["许可号", "SC"]},
	"regex": {"standard_code": ["(?i)GB\\/T\\s*\\d+", "XY-\\d+"], "sc_code": ["(?i)SC\\s*[0-9A-Z]{6,}"]},
	"thresholds": {"entrust_weak_trigger_max_count": 1}
}`

const objectShape = `dict_name: ours
dict_version: 1.10
matching: {normalization: {fullwidth_to_halfwidth: true, collapse_whitespace: true, lowercase_for_match: true}}
intents:
  net_content_intent: {keywords: [容量, 规格]}
  standard_label_intent: {keywords: [依据]}
  license_label_intent: [许可号, SC]
regex:
  standard_code: {pattern: '\b(gb\/t\s*\d+|xy-\d+)\b', flags: [IGNORECASE], description: a code}
  sc_code: {pattern: '\bSC\s*[0-9A-Z]{6,}\b'}
thresholds: {entrust_weak_trigger_max_count: 1}
usage_hints: {anything: [1, 2]}
`

const ownChecks = `dict_version: own
intents: {lot_intent: [批号]}
checks: {missing_production_license: false, format_barcode_check_digit: true}
required_fields:
  - {risk_type: missing_hotline, headings: [客服专线], description: {en: No hotline, zh: 未见客服专线}}
  - {risk_type: missing_alcohol_warning, keywords: [过量饮酒], when: ["%vol"]}
  - {risk_type: missing_grade, pattern: "[一二特]级", edition: 2025}
flagged_wording:
  - {risk_type: relationship_partner, keywords: [联名]}
  - {risk_type: format_superlative, keywords: [最佳, 顶级], pattern: '第[一1]品牌', except: [最佳食用], description: 绝对化用语}
`

func parseDictionary(t *testing.T, source string) *label.Dictionary {
	t.Helper()
	dictionary, err := label.ParseDictionary(source)
	if err != nil {
		t.Fatal(err)
	}
	return dictionary
}

func expect(t *testing.T, dictionary *label.Dictionary, e edit) label.Result {
	t.Helper()
	result, err := dictionary.Check(e.request())
	if err != nil || !agree(result.Risks, e.Want) {
		t.Errorf("drop %v, add %q: got %q, %v, want %q", e.Drop, e.Add, summary(result.Risks), err, e.Want)
	}
	return result
}

func words(s string) []string { return strings.Split(s, "|") }

// with returns a dictionary that changes little else.
func with(t *testing.T, entries string) *label.Dictionary {
	t.Helper()
	if !strings.HasPrefix(entries, "intents") {
		entries = "intents: {lot_intent: [批号]}\n" + entries
	}
	return parseDictionary(t, "dict_version: x\n"+entries)
}

func TestBothShapesAndTheDifyForms(t *testing.T) {
	for name, source := range map[string]string{
		"list":        listShape,
		"object":      objectShape,
		"output":      `{"output": ` + strconv.Quote(listShape) + `}`,
		"node":        `{"node_name": "patterns", "output_key": "output", "code_returns": ` + listShape + `}`,
		"node string": `{"code_returns": {"output": ` + strconv.Quote(listShape) + `}}`,
		"string":      strconv.Quote(listShape),
	} {
		t.Run(name, func(t *testing.T) {
			d := parseDictionary(t, source)
			if version := d.Version(); version != "list-1" && version != "1.10" || len(d.Checks()) != 13 {
				t.Errorf("version %q with the checks %v", version, d.Checks())
			}
			own := words("容量：120g|依据：XY-12")
			expect(t, d, edit{Want: words("missing_net_content|missing_standard_code")})
			expect(t, d, edit{Drop: words("营养|贮存|食品生产"), Add: append(own, "许可号：SC12345X|规格：12袋|SC/T 3202")})
			expect(t, d, edit{Add: words("容量：5斤|依据：GB 17401"), Want: words("format_net_content_pattern_unusual|format_standard_code_pattern_unusual")})
			expect(t, d, edit{Add: append(own, "地址：稻香路 代工"), Want: words("entrusted_context_ambiguous")})
			expect(t, d, edit{Add: append(own, "地址：稻香路 代工 贴牌")})
		})
	}
}

func TestUsersDateKeywordsReplaceTheBuiltinOnes(t *testing.T) {
	d := with(t, "intents: {date_shelf_life_intent: [赏味期]}")
	expect(t, d, edit{Want: words("missing_date_shelf_life")})
	expect(t, d, edit{Add: words("赏味期：30天")})
}

func TestProducerContext(t *testing.T) {
	d := with(t, "intents: {producer_context_terms_for_entrust_weak: [工厂, 地址]}\nthresholds: {producer_context_keyword_min_hits_for_weak_entrust: 2}")
	expect(t, d, edit{Add: words("地址：稻香路 贴牌")})
	expect(t, d, edit{Add: words("工厂地址：稻香路 贴牌"), Want: words("entrusted_context_ambiguous")})
}

func TestNormalisationCanBeSwitchedOff(t *testing.T) {
	for option, block := range map[string]string{"fullwidth_to_halfwidth": "ＮＥＴ ＷＴ: 5g", "collapse_whitespace": "净 含 量: 5g", "lowercase_for_match": "net wt: 5g"} {
		e := edit{Drop: words("净含量"), Add: []string{block}}
		expect(t, with(t, "matching: {normalization: {"+option+": true}}"), e)
		e.Want = words("missing_net_content")
		expect(t, with(t, "matching: {normalization: {"+option+": false}}"), e)
	}
}

func TestPatternsMeanWhatTheyDoInPython(t *testing.T) {
	for _, c := range []struct{ pattern, text, want string }{
		{`\b2030年\d+月\d+日\b`, "截止：2030年1月2日", "2030年1月2日"},
		{`\bXK\d+\b`, "编号XK12", ""},
		{`\bXK\d+\b`, "编号 ＸＫ１２ 甲", "ＸＫ１２"},
		{`\bXK[\d.]+\b`, "XK12.", "XK12"},
		{`甲\w+`, "甲乙丙，丁", "甲乙丙"},
		{`甲\s+乙`, "甲　乙", "甲　乙"},
		{`甲\s+乙`, "甲乙", ""},
		{`\u7532{,2}乙\Z`, "甲甲乙", "甲甲乙"},
		{`獎：[０-９]+`, "奖:12", "奖:12"},
		{`\d(?:℃|度)`, "4℃", "4℃"},
		{`(?P<a>甲).丙`, "甲⏎乙丙", ""},
		{`(?s)甲.丙`, "甲⏎乙丙", "甲\n乙丙"},
		{`^乙丙$`, "甲⏎乙丙", ""},
		{`(?m)^乙丙$`, "甲⏎乙丙", "乙丙"},
		{`(甲*)*丙`, strings.Repeat("甲", 100), ""},
		{`xk\/\d`, "XK/1", ""},
	} {
		e := edit{Add: []string{c.text}}
		if c.want != "" {
			e.Want = []string{"format_x " + c.want}
		}
		expect(t, with(t, "flagged_wording: [{risk_type: format_x, pattern: '"+c.pattern+"'}]"), e)
	}
}

func TestUsersOwnChecks(t *testing.T) {
	d := parseDictionary(t, ownChecks)
	expect(t, d, edit{Drop: words("食品生产"), Add: words("客服专线：400-000-0000|最佳食用日期：见封口")})
	result := expect(t, d, edit{
		Edition: label.Edition2025,
		Add:     words("联名款 顶 级美味，第1品牌|客服专线：____|12%vol|6936832529011"),
		Want: words("missing_hotline|missing_alcohol_warning|missing_grade|format_barcode_check_digit|" +
			"format_superlative 顶 级|format_superlative 第1品牌|relationship_partner 联名"),
	})
	if got := result.Risks[0].Description; got != "未见客服专线" || !strings.Contains(result.NotChecked[5], "missing_production_license") {
		t.Errorf("got the description %q, and not checked %q", got, result.NotChecked)
	}
	if upcoming := expect(t, d, edit{Add: words("客服专线：400")}).Upcoming; !agree(upcoming, words("missing_grade")) {
		t.Errorf("upcoming %q", summary(upcoming))
	}
}

func TestBuiltinValuesAndUnusedKeysAreAnnounced(t *testing.T) {
	notices := with(t, "intents: {net_content_intent: [容量], ingrediant_intent: [配料]}\nthreshold: {}").Notices(lang.English)
	if len(notices) != 2 || !strings.Contains(notices[0], " ingredient_intent,") || strings.Contains(notices[0], "net_content_intent") ||
		strings.Contains(notices[0], "allergen_terms") || !strings.HasSuffix(notices[1], "intents.ingrediant_intent, threshold") {
		t.Errorf("got %q", notices)
	}
}

func TestPrintedDictionaryIsTheBuiltinOne(t *testing.T) {
	asJSON, err := label.BuiltinJSON()
	if err != nil {
		t.Fatal(err)
	}
	for _, source := range []string{label.BuiltinYAML(), string(asJSON)} {
		d := parseDictionary(t, source)
		if notices := d.Notices(lang.English); len(notices) > 0 || len(d.Checks()) != 40 {
			t.Errorf("%d checks and the notices %q", len(d.Checks()), notices)
		}
		for _, c := range loadCases(t) {
			if result, _ := d.Check(c.request(t)); !slices.Equal(types(result.Risks), c.wantedTypes()) {
				t.Errorf("%s: got %q", c.ID, summary(result.Risks))
			}
		}
	}
}

func TestBadDictionariesNameKeyAndCause(t *testing.T) {
	const start = "dict_version: x\nintents: {lot_intent: [批号]}\n"
	for source, want := range map[string]string{
		"":                              "the dictionary is empty",
		"[1]":                           "a dictionary is an object",
		`{"dict_version": "x"}`:         "intents: is missing",
		`{"output": "{\"intents\""}`:    "not valid JSON",
		"intents: [a":                   "not valid YAML",
		"intents: {a: [b]}":             "dict_version: is missing",
		"dict_version: x\nintents: [a]": "intents: must be an object",
		"dict_version: x\nintents: {lot_intent: 批号}":                     "intents.lot_intent: must be a list",
		"{\"dict_version\": \"x\",\n\"intents\": {\"lot_intent\": [7]}}": "intents.lot_intent[0]: must be a string; put a number or a date in quotes (line 2)",
		"dict_version: x\nintents: {lot_intent: [a], lot_intent: [b]}":   "intents.lot_intent: is given twice",
		start + "regex: {sc_code: ['SC(']}":                              "regex.sc_code[0]: the pattern does not compile: missing closing )",
		start + "regex: {mine: '(?<!a)b'}":                               "regex.mine: the pattern does not compile: look-around",
		start + "regex: {sc_code: {pattern: a, flags: [VERBOSE]}}":       `regex.sc_code.flags[0]: "VERBOSE" is not one of`,
		start + "regex: {sc_code: {flags: []}}":                          "regex.sc_code.pattern: is missing",
		start + "regex: []":                                              "regex: must be an object",
		start + "thresholds: {entrust_weak_trigger_max_count: many}":     "thresholds.entrust_weak_trigger_max_count: must be a number",
		start + "matching: {normalization: {collapse_whitespace: 1}}":    "matching.normalization.collapse_whitespace: must be true or false",
		start + "checks: {missing_shelflife: true}":                      "checks.missing_shelflife: no such check",
		start + "required_fields: [{risk_type: hotline, keywords: [a]}]": "required_fields[0].risk_type: must start with missing_",
		start + "required_fields: [{risk_type: missing_net_content}]":    "is already a check",
		start + "flagged_wording: [{risk_type: format_a, keyword: [a]}]": "flagged_wording[0].keyword: no such key",
		start + "nutrients: [{id: a, names: [甲], unit: oz}]":             `nutrients[0].unit: "oz" is not among the units`,
	} {
		_, err := label.ParseDictionary(source)
		if _, ok := errors.AsType[*invalid.Error](err); !ok || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", source, err, want)
		}
	}
}

func FuzzParseDictionary(f *testing.F) {
	for _, source := range []string{listShape, objectShape, ownChecks, `{"output": ` + strconv.Quote(listShape) + `}`} {
		f.Add(source)
	}
	f.Fuzz(func(t *testing.T, source string) {
		if d, err := label.ParseDictionary(source); err == nil {
			result, _ := d.Check(label.Request{Text: cleanLabel + "\n容量：5ML 最佳 代工"})
			assertGrounded(t, result)
		}
	})
}
