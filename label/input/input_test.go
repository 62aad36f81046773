package input_test

import (
	"bytes"
	"context"
	"fmt"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"

	"github.com/proviso/proviso/document"
	"github.com/proviso/proviso/internal/sheet"
	"github.com/proviso/proviso/label"
	"github.com/proviso/proviso/label/input"
)

func Example() {
	rows := "货号,标签文字\nA-1,品名：白醋 净含量：1斤\nA-2,品名：米醋 净含量：500mL\n"
	labels, err := input.Reader{}.Read(context.Background(), input.File{Name: "products.csv", Data: []byte(rows)})
	if err != nil {
		panic(err)
	}
	for _, one := range labels {
		result, _ := label.Check(one.Request)
		fmt.Println(one.Name, len(result.Risks))
	}
	// Output:
	// products.csv:2 A-1 7
	// products.csv:3 A-2 6
}

func read(t *testing.T, name, content string) []input.Label {
	t.Helper()
	labels, err := input.Reader{}.Read(t.Context(), input.File{Name: name, Data: []byte(content)})
	if err != nil {
		t.Fatalf("%s: %v", name, err)
	}
	return labels
}

func lines(request label.Request) string {
	var texts []string
	for _, line := range request.Lines {
		texts = append(texts, line.Text)
	}
	return strings.Join(texts, "|")
}

func title(request label.Request) string {
	for _, block := range request.Blocks {
		if block.Type == label.Title {
			return block.Text
		}
	}
	return ""
}

func findings(t *testing.T, request label.Request) string {
	t.Helper()
	result, err := label.Check(request)
	if err != nil {
		t.Fatal(err)
	}
	var names []string
	for _, risk := range result.Risks {
		names = append(names, risk.Type)
	}
	return strings.Join(names, " ")
}

// cell is text with its left, top and type size.
type cell struct {
	text       string
	x, y, size float64
}

// corners returns the cell's box on a photo that is tilted by an angle.
func (c cell) corners(angle float64) [][]float64 {
	width := 0.0
	for _, r := range c.text {
		width += c.size * map[bool]float64{true: 1, false: 0.55}[r > 0x2000]
	}
	sin, cos := math.Sincos(angle)
	var points [][]float64
	for _, p := range [][2]float64{{c.x, c.y}, {c.x + width, c.y}, {c.x + width, c.y + c.size}, {c.x, c.y + c.size}} {
		points = append(points, []float64{100 + p[0]*cos - p[1]*sin, 100 + p[0]*sin + p[1]*cos})
	}
	return points
}

func jsonOf(t *testing.T, value any) string {
	t.Helper()
	data, err := json.Marshal(value)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// ocrFormats writes cells as each engine does.
func ocrFormats(t *testing.T, cells []cell, angle float64) map[string]string {
	var texts, polygons, boxes, paddle2, hub, rapid, rapidJSON []any
	for _, c := range cells {
		corners := c.corners(angle)
		texts, polygons = append(texts, c.text), append(polygons, corners)
		boxes = append(boxes, slices.Concat(c.corners(0)[0], c.corners(0)[2]))
		paddle2 = append(paddle2, []any{corners, []any{c.text, 0.98}})
		hub = append(hub, map[string]any{"text": c.text, "confidence": 0.98, "text_region": corners})
		rapid = append(rapid, []any{corners, c.text, "0.98"})
		rapidJSON = append(rapidJSON, map[string]any{"box": corners, "txt": c.text, "score": 0.98})
	}
	paddle3 := map[string]any{"input_path": "back.jpg", "page_index": nil, "rec_texts": texts, "rec_polys": polygons}
	formats := map[string]string{}
	for name, value := range map[string]any{
		"PaddleOCR 3":            paddle3,
		"PaddleOCR 3, boxes":     map[string]any{"rec_texts": texts, "rec_boxes": boxes},
		"PaddleOCR 3, printed":   []any{map[string]any{"res": paddle3}},
		"PP-StructureV3":         map[string]any{"res": map[string]any{"overall_ocr_res": paddle3}},
		"PaddleOCR 2":            []any{paddle2},
		"PaddleOCR 2, no pages":  paddle2,
		"PaddleHub":              hub,
		"PaddleHub, whole reply": map[string]any{"status": "000", "results": []any{hub}},
		"RapidOCR":               map[string]any{"txts": texts, "boxes": polygons},
		"RapidOCR, to_json":      rapidJSON,
		"PaddleOCR 3, served":    map[string]any{"result": map[string]any{"ocrResults": []any{map[string]any{"prunedResult": paddle3}}}},
		"RapidOCR, older":        rapid,
		"RapidOCR, with timings": []any{rapid, []any{0.1, 0.2, 0.3}},
	} {
		formats[name] = jsonOf(t, value)
	}
	return formats
}

func TestOCRCellsBecomeRows(t *testing.T) {
	for want, cells := range map[string][]cell{
		"品名：白醋|营养成分表|能量 120千焦 1%|钠 20毫克 1%": {
			{"1%", 560, 121, 30}, {"品名：白醋", 40, 30, 32}, {"", 0, 0, 9}, {"120千焦", 300, 118, 30}, {"能量", 40, 120, 30},
			{"营养成分表", 40, 75, 30}, {"20毫克", 300, 163, 30}, {"1%", 560, 160, 30}, {"钠", 40, 161, 30},
		},
		// Two columns of text under a line that spans them.
		"品名：海苔米饼（膨化食品，原味，独立小包装）|配料：大米、植物|油、海苔|保质期：9个月|营养成分表|能量 1941kJ 23%|钠 620mg 31%": {
			{"品名：海苔米饼（膨化食品，原味，独立小包装）", 0, 0, 30},
			{"配料：大米、植物", 0, 40, 30}, {"营养成分表", 400, 40, 30},
			{"油、海苔", 0, 80, 30}, {"能量", 400, 80, 30}, {"1941kJ", 520, 80, 30}, {"23%", 680, 80, 30},
			{"保质期：9个月", 0, 120, 30}, {"钠", 400, 120, 30}, {"620mg", 520, 120, 30}, {"31%", 680, 120, 30},
		},
		// A name in large type, level with a badge.
		"净含量：80克 生产日期：见封口|芒果干|自有品牌|配料：芒果、白砂糖、柠檬酸、食用香精": {
			{"净含量：80克 生产日期：见封口", 0, 0, 30}, {"芒果干", 0, 50, 56}, {"自有品牌", 300, 60, 30}, {"配料：芒果、白砂糖、柠檬酸、食用香精", 0, 130, 30},
		},
		// Headings beside their values, one of which wraps.
		"品名 海苔米饼|配料表 大米、植物油、海苔|产地 浙江澜溪": {
			{"品名", 0, 0, 30}, {"海苔米饼", 200, 0, 30}, {"大米、植物", 200, 50, 30}, {"配料表", 0, 68, 30}, {"油、海苔", 200, 86, 30},
			{"产地", 0, 136, 30}, {"浙江澜溪", 200, 136, 30},
		},
	} {
		for _, angle := range []float64{0, 0.08, -0.08} {
			for name, content := range ocrFormats(t, cells, angle) {
				if request := read(t, "ocr.json", content)[0].Request; lines(request) != want || !request.OCR {
					t.Errorf("%s at %v: got %s, want %s", name, angle, lines(request), want)
				}
			}
		}
	}
}

func TestEmptyOCRPageIsNamed(t *testing.T) {
	page := ocrFormats(t, []cell{{"品名：白醋", 0, 0, 30}}, 0)["PaddleOCR 2, no pages"]
	if request := read(t, "ocr.json", "[null,"+page+"]")[0].Request; !slices.Equal(request.EmptyPages, []int{1}) || request.Lines[0].Page != 2 {
		t.Errorf("got %+v", request)
	}
}

func TestTitleFromPosition(t *testing.T) {
	for top, want := range map[string]string{
		"葱香苏打饼干":         "葱香苏打饼干",
		"麦知®\n白桃汁饮料\n低糖": "白桃汁饮料",
		"每日坚果（混合装）":      "每日坚果（混合装）",
		"好吃到停不下来":        "",
		"精选东北大米":         "",
		"无蔗糖":            "",
		"香浓丝滑":           "",
		"MINTO":          "",
		"福":              "",
		"澜溪麦知食品有限公司":     "",
		"小麦粉、白砂糖":        "",
		"饼干\n品名：苏打饼干":    "",
	} {
		if got := title(read(t, "label.txt", top+"\n净含量：5g\n配料：水、\n白砂糖")[0].Request); got != want {
			t.Errorf("%q: got %q, want %q", top, got, want)
		}
	}
}

func TestTitleFromTypeSize(t *testing.T) {
	for large, want := range map[string]string{"驴打滚": "驴打滚", "苏打饼干": "苏打饼干", "好吃到停不下来": "", "七里庭": "", "禾川": "", "半山禾牌": ""} {
		cells := []cell{{"净含量：5g", 0, 0, 30}, {"配料：糯米", 0, 40, 30}, {"生产商：澜溪七里庭食品有限公司", 0, 80, 30}, {large, 0, 140, 70}}
		if got := title(read(t, "ocr.json", ocrFormats(t, cells, 0)["PaddleOCR 3"])[0].Request); got != want {
			t.Errorf("%s: got %q, want %q", large, got, want)
		}
	}
}

func TestTitleThatNamesNoFoodIsPutInDoubt(t *testing.T) {
	for large, doubted := range map[string]bool{"半山小院": true, "苏打饼干": false} {
		cells := []cell{{"净含量：5g", 0, 0, 30}, {"配料：糯米", 0, 40, 30}, {large, 0, 140, 70}}
		result, err := label.Check(read(t, "ocr.json", ocrFormats(t, cells, 0)["PaddleOCR 3"])[0].Request)
		if err != nil || strings.Contains(strings.Join(result.Notices, ""), "品牌") != doubted {
			t.Errorf("%s: got %q, %v", large, result.Notices, err)
		}
	}
}

func TestPlainTextBlocks(t *testing.T) {
	for text, want := range map[string]string{
		"产地：澜溪 受\n委托方：麦知食品厂\n地址：稻香路\n\n净含量：\n\n5g":      "产地：澜溪 受⏎委托方：麦知食品厂|地址：稻香路|净含量：⏎5g",
		"保质期：9个月\n20260318\n168g\n6936832529010\n麦知食品厂": "保质期：9个月|20260318|168g|6936832529010|麦知食品厂",
		"经销商：青屿\n溪见商贸有限公司\n食用方法：每次取\n30g":               "经销商：青屿⏎溪见商贸有限公司⏎食用方法：每次取⏎30g",
		"净含量 88g\n5G智慧工厂\n净含量：200g（A 25g×4\nB 25g×4）":   "净含量 88g|5G智慧工厂|净含量：200g（A 25g×4⏎B 25g×4）",
		"营养成分表\n能量\n\n5kJ\n0%\n开袋即食":                    "营养成分表⏎能量⏎5kJ⏎0%|开袋即食",
	} {
		var blocks []string
		for _, block := range read(t, "label.txt", text)[0].Request.Blocks {
			blocks = append(blocks, strings.ReplaceAll(block.Text, "\n", "⏎"))
		}
		if got := strings.Join(blocks, "|"); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

// The samples are invented labels, and Tesseract's unedited output for them.
func TestTesseractAddsOnlyItsOwnErrors(t *testing.T) {
	const juice = "format_unit_case_inconsistent %sformat_license_code_pattern_unusual format_unit_symbol_nonstandard incomplete_entrust_relationship"
	for name, want := range map[string]string{
		"biscuit.truth.txt":     "",
		"biscuit.tesseract.tsv": "missing_core_nutrient", // 蛋白质 is read as 重白质, and the sodium row is lost.
		"juice.truth.txt":       fmt.Sprintf(juice, ""),
		"juice.tesseract.tsv":   fmt.Sprintf(juice, "format_standard_code_pattern_unusual "), // GB/T is read as GBMT.
	} {
		data, err := os.ReadFile("testdata/" + name)
		if err != nil {
			t.Fatal(err)
		}
		if got := findings(t, read(t, name, string(data))[0].Request); got != want {
			t.Errorf("%s: got %s, want %s", name, got, want)
		}
	}
}

func TestSpreadsheets(t *testing.T) {
	var workbook bytes.Buffer
	err := sheet.WriteXLSX(&workbook,
		sheet.Table{Name: "说明", Headers: []sheet.Header{{Title: "请勿修改"}}},
		sheet.Table{Name: "饮料", Headers: []sheet.Header{{Title: "SKU"}, {Title: "Label text"}}, Rows: [][]sheet.Cell{sheet.Cells("7", "品名：汽水\n净含量：5mL")}})
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct{ name, content, want string }{
		{"a.xlsx", workbook.String(), "a.xlsx 饮料:2 7 = 品名：汽水|净含量：5mL"},
		{"a.csv", "三月新品\n\n品名;正面;背面;标准版本\n汽水;净含量：5mL;配料：水;2025\n", "a.csv:4 汽水 = 净含量：5mL|配料：水 2025"},
		{"a.csv", "品名,净含量,配料,产地\n汽水,5mL,水,\n", "a.csv:2 汽水 = 品名：汽水|净含量：5mL|配料：水"},
		{"a.csv", "1,品名：汽水\n2,品名：米饼\n", "a.csv:1 = 品名：汽水; a.csv:2 = 品名：米饼"},
		{"a.csv", "id,text\n1,\n2,品名：米饼\n", "a.csv:2 1 = no text was found; a.csv:3 2 = 品名：米饼"},
		{"a.json", "```json\n{\"raw_text_lines\":[{\"text\":\"盐\"}]}\n```", "a.json = 盐"},
		{"a.jsonl", `{"blocks":7}` + "\n" + `{"raw_text_lines":[{"text":"盐"}]}`, "a.jsonl #1 = blocks: must be an array; a.jsonl #2 = 盐"},
	} {
		var got []string
		for _, one := range read(t, c.name, c.content) {
			outcome := strings.TrimSpace(lines(one.Request) + " " + string(one.Request.Edition))
			if one.Err != nil {
				outcome = one.Err.Error()
			}
			got = append(got, one.Name+" = "+outcome)
		}
		if got := strings.Join(got, "; "); got != c.want {
			t.Errorf("got %s, want %s", got, c.want)
		}
	}
}

func TestPanelsMakeOneLabel(t *testing.T) {
	one, err := input.Reader{}.ReadPanels(t.Context(),
		input.File{Name: "front.txt", Data: []byte("苹果汁\n净含量：300ML")}, input.File{Name: "back.txt", Data: []byte("每100mL含糖10g")})
	if err != nil || !strings.Contains(findings(t, one.Request), "format_unit_case_inconsistent") || one.Request.Lines[2].Page != 2 || one.Sources[1] != (input.Source{File: 1, Page: 1}) {
		t.Errorf("got %+v, %v", one, err)
	}
}

func TestUnreadableInputIsAnError(t *testing.T) {
	for _, c := range []struct{ name, content, want string }{
		{"a.txt", " \n", "the file is empty"},
		{"a.txt", "\xc6\xb7\xc3\xfb", "--encoding gb18030"},
		{"a.csv", "text\n" + strings.Repeat("a\n", 200_001), "limit of 200000 labels"},
		{"a.json", strings.Repeat("[", 20_000), "[0]…: not valid JSON"},
		{"a.json", `{"blocks": [}`, "not valid JSON: invalid character"},
		{"a.json", `{"words": []}`, "neither raw_text_lines nor blocks"},
		{"a.json", `"品名"`, "must be a JSON object"},
		{"a.json", `[null]`, "no text was found"},
		{"a.json", `{"rec_texts": [], "rec_boxes": []}`, "no text was found"},
		{"a.json", `{"rec_texts": ["a", "b"], "rec_boxes": [[0, 0, 1, 1]]}`, "rec_boxes: has 1 boxes for the 2 entries"},
		{"a.json", `{"rec_texts": [7]}`, "rec_texts: must be an array of strings"},
		{"a.csv", "price,stock\n1,2\n", "name it with --column"},
	} {
		if _, err := (input.Reader{}).Read(t.Context(), input.File{Name: c.name, Data: []byte(c.content)}); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %q", c.content, err, c.want)
		}
	}
	scan := &document.Document{Text: "品名：白醋", Pages: []document.Page{{Number: 1, Span: document.Span{End: 15}}, {Number: 2, Unread: "it is an image"}}}
	if _, err := input.Panels(scan); err == nil || !strings.Contains(err.Error(), "page 2 could not be read") {
		t.Errorf("got %v", err)
	}
}

func FuzzRead(f *testing.F) {
	f.Add(`{"rec_texts":["米饼","能量","5kJ"],"rec_boxes":[[0,0,90,60],[0,70,40,90],[90,70,140,90]]}`)
	f.Add(`[[[[[0,0],[9,1],[9,5],[0,4]],["品名：醋",0.9]]],null]`)
	f.Fuzz(func(t *testing.T, content string) {
		labels, err := input.Reader{}.Read(t.Context(), input.File{Name: "label.txt", Data: []byte(content)})
		if err == nil && len(labels[0].Sources) > 0 {
			findings(t, labels[0].Request)
		}
	})
}
