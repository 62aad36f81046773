package label_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/proviso/proviso/invalid"
	"github.com/proviso/proviso/label"
	"github.com/proviso/proviso/lang"
)

func Example() {
	result, err := label.Check(label.Request{Lang: lang.English, Text: `高粱酒
净含量：1斤  酒精度：52%vol
原料：水、高粱  执行标准：GB/T 10781.1
生产许可证编号：SC11541770807853
生产日期：见瓶盖  贮存条件：避光保存
澜溪七里庭酒业有限公司出品`})
	if err != nil {
		panic(err)
	}
	for _, risk := range result.Risks {
		fmt.Println(risk.Type, risk.Evidence.Snippet)
	}
	fmt.Println(result.Notices[0])
	// Output:
	// format_net_content_pattern_unusual 净含量：1斤
	// "高粱酒" was taken for the product name from its type size or position.
}

func checkJSON(source string) (label.Result, error) {
	request, err := label.ParseRequest([]byte(source))
	if err != nil {
		return label.Result{}, err
	}
	return label.Check(request)
}

func TestBadRequestsNameTheField(t *testing.T) {
	const block = `{"block_id":"B0001","text_raw":"品名：米饼"`
	for source, want := range map[string]string{
		`[]`:                                            "must be a JSON object",
		`null`:                                          "must be a JSON object",
		`{"lines":[]}`:                                  "neither raw_text_lines nor blocks",
		`{"blocks":null}`:                               "neither raw_text_lines nor blocks",
		`{"text":" \n"}`:                                "no text was found",
		`{"blocks":{}}`:                                 "blocks: must be an array",
		`{"blocks":[7]}`:                                "blocks[0]: must be a JSON object",
		`{"blocks":[{"block_id":"B0001"}]}`:             "blocks[0].text_raw: is missing",
		`{"blocks":[{"text_raw":"盐"}]}`:                 "blocks[0].block_id: is missing",
		`{"raw_text_lines":[{"text":5}]}`:               "raw_text_lines[0].text: must be a string",
		`{"blocks":[],"edition":"2019"}`:                `edition: "2019" is not an edition`,
		`{"blocks":[],"lang":"fr"}`:                     "lang: ",
		`{"blocks":[]} {}`:                              "not valid JSON",
		`{"blocks":[],"x":[1,]}`:                        "not valid JSON",
		"{\"text\":\"\xff\"}":                           "text: not valid JSON: invalid UTF-8",
		`{"blocks":[` + block + `,"block_type":1}]}`:    "blocks[0].block_type: must be a string",
		`{"blocks":[` + block + `,"source_page":"1"}]}`: "blocks[0].source_page: must be a whole number",
		`{"blocks":[` + block + `,"source_page":1.5}]}`: "blocks[0].source_page: must be a whole number",
		`{"blocks":[` + block + `,"source_page":0}]}`:   "blocks[0].source_page: is 0",
		`{"blocks":[` + block + `},` + block + `,"source_page":2}]}`:                       `blocks[1].block_id: "B0001" is already`,
		`{"raw_text_lines":[{"line_id":"L0001","text":""},{"line_id":"L0001","text":""}]}`: "raw_text_lines[1].line_id",
		`{"blocks":[` + strings.Repeat("{},", 3<<20) + `{}]}`:                              "limit of 8 MB",
		`{"text":"` + strings.Repeat("盐", label.MaxText/3+1) + `"}`:                        "limit of 1 MB",
	} {
		_, err := checkJSON(source)
		if _, ok := errors.AsType[*invalid.Error](err); !ok || !strings.Contains(err.Error(), want) {
			t.Errorf("%.80s: got %v, want %q", source, err, want)
		}
	}
}

func TestUnknownFieldsAndTypesAreTolerated(t *testing.T) {
	result, err := checkJSON("\ufeff" + `{"module_name": "BlockExtractor", "image_size": {"width": 1, "height": 1}, "edition": 2025,
		"blocks": [{"block_id": "B0001", "block_type": "poem", "text_raw": "\u51c0含量：5斤", "text_final": "净含量：5克",
		"bbox": [1, 2], "confidence": 0.9, "line_refs": ["L0001"], "source_page": 2.0}]}`)
	if err != nil || result.Edition != label.Edition2025 || !slices.Contains(summary(result.Risks), "format_net_content_pattern_unusual 净含量：5斤") {
		t.Errorf("got %q under %s, %v", summary(result.Risks), result.Edition, err)
	}
}

func TestRequestKeepsNothingOfTheOneBefore(t *testing.T) {
	if _, err := checkJSON(`{"edition": 2025, "blocks": [{"block_id": "B0001", "block_type": "title", "text_raw": "盐", "source_page": 3}]}`); err != nil {
		t.Fatal(err)
	}
	request, err := label.ParseRequest([]byte(`{"blocks": [{"text_raw": "醋"}]}`))
	if want := (label.Block{Type: label.Other, Text: "醋", Page: 1}); err != nil || request.Blocks[0] != want || request.Edition != "" {
		t.Errorf("got %+v, %v", request, err)
	}
}

func TestBoxesAreKeptOnlyIfSound(t *testing.T) {
	request, err := label.ParseRequest([]byte(`{"raw_text_lines": [
		{"text": "", "bbox": {"x": 0.25, "y": 0, "w": 5e-1, "h": 1, "angle": 3}}, {"text": "", "bbox": {"x": 40, "y": 0, "w": 1, "h": 1}}]}`))
	if err != nil || request.Lines[0].Box != (label.Box{X: 0.25, W: 0.5, H: 1}) || request.Lines[1].Box != (label.Box{}) {
		t.Errorf("got %+v, %v", request.Lines, err)
	}
}

func TestEmptyArraysGiveTheSevenMissingFields(t *testing.T) {
	result, err := checkJSON(`{"raw_text_lines":[],"blocks":[]}`)
	want := slices.Concat(label.Builtin().Checks()[:7], words("missing_storage_condition|missing_nutrition_table"))
	if err != nil || !agree(result.Risks, want) || len(result.Notices) != 1 {
		t.Errorf("got %q, %q, %v", summary(result.Risks), result.Notices, err)
	}
}

func TestLineInNoBlockIsReadAfterTheBlocks(t *testing.T) {
	request := blocksOf(append(cleanBlocks(""), "净含量：6枚")...)
	request.Lines = []label.Line{
		{ID: "L0001", Text: "净含量：5斤", Page: 1},
		{ID: "L0002", Text: "净含量：6枚", Page: 1},
		{ID: "L0003", Text: "SC1064416020014", Page: 2},
	}
	var got []label.Evidence
	for _, risk := range check(t, request).Risks {
		got = append(got, risk.Evidence)
	}
	if want := []label.Evidence{{"B0011", "净含量：6枚"}, {"N/A", "净含量：5斤"}, {"N/A", "SC1064416020014"}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestValuesAndTablesStayOnTheirPage(t *testing.T) {
	request := edit{Drop: []string{"品名", "净含量"}, Add: []string{"品名：", "海苔米饼"}, After: []string{"168g"}}.request()
	request.Blocks[1].Page, request.Blocks[len(request.Blocks)-1].Page = 2, 2
	if risks := check(t, request).Risks; !agree(risks, []string{"missing_product_name", "format_net_content_heading 168g"}) {
		t.Errorf("got %q", summary(risks))
	}
}

func TestSnippetsAreCutAndRepeatsDropped(t *testing.T) {
	long := "执行标准：" + strings.Repeat("企", 100)
	risks := check(t, edit{Add: []string{long, "NET  WT: 5 OZ", "net wt: 5 oz"}}.request()).Risks
	want := []string{"format_net_content_pattern_unusual NET  WT: 5 OZ", "format_standard_code_pattern_unusual " + string([]rune(long)[:80])}
	if !agree(risks, want) {
		t.Errorf("got %q", summary(risks))
	}
}

func TestUpcomingHoldsWhatThe2025EditionsAdd(t *testing.T) {
	request := edit{Add: []string{"零添加", "SC2026000000"}}.request()
	result := check(t, request)
	want := []string{"missing_core_nutrient", "missing_expiry_date", "missing_salt_oil_sugar_notice", "format_no_additive_claim 零添加"}
	if !agree(result.Upcoming, want) || len(result.Risks) != 1 {
		t.Errorf("got %q and upcoming %q", summary(result.Risks), summary(result.Upcoming))
	}
	request.Edition = label.Edition2025
	if result := check(t, request); result.Upcoming != nil || len(result.Risks) != len(want)+1 {
		t.Errorf("under 2025 got %q and upcoming %q", summary(result.Risks), summary(result.Upcoming))
	}
}

func TestOCRTextMayHaveLostItsColons(t *testing.T) {
	request := edit{Drop: words("净含量|保质期|生产商"), Add: words("净含量约120克|保质期十八个月|生产商澜溪麦知食品有限公司")}.request()
	request.OCR = true
	if risks := check(t, request).Risks; !agree(risks, words("format_net_content_pattern_unusual")) {
		t.Errorf("got %q", summary(risks))
	}
}

func TestNotices(t *testing.T) {
	for want, request := range map[string]label.Request{
		"繁体":  {Text: "品名：鳳梨酥"},
		"OCR": {Text: "品名：凤梨酥", OCR: true},
		"进口":  {Text: "原产国：丹麦"},
		"[2]": {Text: "品名：凤梨酥", EmptyPages: []int{2}},
	} {
		if notices := check(t, request).Notices; len(notices) != 1 || !strings.Contains(notices[0], want) {
			t.Errorf("got %q, want one with %s", notices, want)
		}
	}
}

func TestPlaceGivesOffsetsAndBoxes(t *testing.T) {
	request := edit{Add: []string{"地址：稻香路 受⏎委托方：麦知食品厂"}}.request()
	request.Lines = []label.Line{
		{Text: "地址：稻香路 受", Page: 1, Box: label.Box{X: 0.1, Y: 0.1, W: 0.733, H: 0.1}},
		{Text: "委托方：麦知食品厂", Page: 1, Box: label.Box{X: 0.1, Y: 0.2, W: 0.9, H: 0.1}},
	}
	result := check(t, request)
	place := *result.Risks[0].Place
	before, after := result.Around(place, 4)
	got := fmt.Sprintf("%d-%d %.2f %s|%s", place.Start, place.End, place.Boxes, before, after)
	if want := "7-12 [{0.73 0.10 0.10 0.10} {0.10 0.20 0.30 0.10}] 稻香路 |：麦知食"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestProseIsWholeAndDrawsNoConclusion(t *testing.T) {
	for _, e := range loadEdits(t) {
		for _, language := range []lang.Lang{lang.Chinese, lang.English} {
			request := e.requests()[0]
			request.Lang = language
			result := check(t, request)
			for _, risk := range slices.Concat(result.Risks, result.Upcoming) {
				prose := risk.Description + " " + risk.Logic
				banned := []string{"违法", "违规", "合规", "应改", "建议", "illegal", "should", "must", "complian", "%!", "%s"}
				if slices.ContainsFunc(banned, func(word string) bool { return strings.Contains(prose, word) }) || lang.Detect(risk.Description) != language {
					t.Errorf("%s in %s: %s", risk.Type, language, prose)
				}
			}
		}
	}
}
