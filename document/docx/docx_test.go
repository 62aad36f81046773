package docx_test

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/proviso/proviso/document"
	. "github.com/proviso/proviso/document/documenttest"
	"github.com/proviso/proviso/document/docx"
	"github.com/proviso/proviso/invalid"
)

func read(t *testing.T, file Word) *document.Document {
	t.Helper()
	doc, err := docx.Read(t.Context(), file.Bytes(), nil)
	if err == nil {
		err = Check(doc)
	}
	if err != nil {
		t.Fatal(err)
	}
	return doc
}

func level(index, start int, format, template, more string) string {
	return fmt.Sprintf(`<w:lvl w:ilvl="%d"><w:start w:val="%d"/><w:numFmt w:val="%s"/><w:lvlText w:val="%s"/>%s</w:lvl>`, index, start, format, template, more)
}

func list(levels ...string) string {
	return `<w:abstractNum w:abstractNumId="0">` + strings.Join(levels, "") + `</w:abstractNum><w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>`
}

func paragraph(properties, content string) string {
	return "<w:p><w:pPr>" + properties + "</w:pPr>" + content + "</w:p>"
}

func in(list, level int) string {
	return fmt.Sprintf(`<w:numPr><w:ilvl w:val="%d"/><w:numId w:val="%d"/></w:numPr>`, level, list)
}

// items returns a paragraph of list 1 at each of the levels.
func items(levels ...int) (xml string) {
	for _, l := range levels {
		xml += paragraph(in(1, l), Run("X"))
	}
	return xml
}

var decimal = list(level(0, 20, "decimal", "%1", ""), level(1, 1, "decimal", "%1.%2", ""))

var numberings = map[string]struct {
	file Word
	want string
}{
	"several levels": {Word{Numbering: decimal, Body: items(0, 1, 1, 0, 1)}, "20 20.1 20.2 21 21.1"},
	"Chinese": {Word{
		Numbering: list(level(0, 1, "chineseCountingThousand", "第%1条", ""), level(1, 1, "chineseCounting", "（%2）", "")), Body: items(0, 1, 1, 0),
	}, "第一条 （一） （二） 第二条"},
	"Chinese tens and hundreds": {Word{
		Numbering: list(level(0, 10, "chineseCounting", "%1、", ""), level(1, 109, "chineseCountingThousand", "第%2条", "")), Body: items(0, 0, 1, 1),
	}, "十、 十一、 第一百零九条 第一百一十条"},
	"letters and numerals": {Word{
		Numbering: list(level(0, 26, "lowerLetter", "(%1)", ""), level(1, 4, "lowerRoman", "(%2)", ""), level(2, 1, "bullet", "\uf0b7", "")), Body: items(0, 0, 1, 2),
	}, "(z) (aa) (iv) •"},
	"legal":                  {Word{Numbering: list(level(0, 4, "upperRoman", "%1.", ""), level(1, 1, "decimalZero", "%1.%2", "<w:isLgl/>")), Body: items(0, 1)}, "IV. 4.01"},
	"a level never restarts": {Word{Numbering: list(level(0, 1, "upperLetter", "%1.", ""), level(1, 1, "decimal", "%2.", `<w:lvlRestart w:val="0"/>`)), Body: items(0, 1, 0, 1)}, "A. 1. B. 2."},
	"a skipped level":        {Word{Numbering: decimal, Body: items(1, 0)}, "20.1 21"},
	"a restart": {Word{
		Numbering: decimal + `<w:num w:numId="2"><w:abstractNumId w:val="0"/><w:lvlOverride w:ilvl="0"><w:startOverride w:val="1"/></w:lvlOverride></w:num>`,
		Body:      items(0) + strings.Repeat(paragraph(in(2, 0), Run("X")), 2),
	}, "20 1 2"},
	"through styles, and switched off": {Word{
		Numbering: list(level(0, 1, "decimal", "%1.", ""), level(1, 1, "decimal", "%1.%2", `<w:pStyle w:val="Two"/>`)),
		Styles: `<w:style w:styleId="Two"><w:pPr><w:numPr><w:numId w:val="1"/></w:numPr></w:pPr></w:style>` +
			`<w:style w:styleId="Own"><w:basedOn w:val="Two"/></w:style><w:style w:styleId="Loop"><w:basedOn w:val="Loop"/></w:style>`,
		Body: items(0) + paragraph(`<w:pStyle w:val="Own"/>`, Run("X")) + paragraph(`<w:pStyle w:val="Own"/>`+in(0, 0), Run("none")) +
			paragraph(`<w:pStyle w:val="Loop"/>`, Run("loop")),
	}, "1. 1.1 none loop"},
	"deleted paragraphs and section breaks take no number": {Word{
		Numbering: decimal,
		Body: paragraph(in(1, 0)+"<w:sectPr/>", "") + items(0) + paragraph(in(1, 0)+"<w:rPr><w:del/></w:rPr>", "<w:del><w:r><w:delText>Gone</w:delText></w:r></w:del>") +
			paragraph(in(1, 0)+"<w:pPrChange><w:pPr>"+in(1, 1)+"</w:pPr></w:pPrChange>", Run("X")),
	}, "20 21"},
}

func TestAutomaticNumbers(t *testing.T) {
	for name, c := range numberings {
		if got := strings.Join(strings.Fields(strings.ReplaceAll(read(t, c.file).Text, "\tX", "")), " "); got != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
	for name, want := range map[string]string{"several levels": "20 | 20.1 | 20.2 | 21 | 21.1", "Chinese": "第一条 | 第一条(一) | 第一条(二) | 第二条"} {
		if got := IDs(read(t, numberings[name].file)); got != want {
			t.Errorf("%s: clauses %s", name, got)
		}
	}
}

func formatted(properties, text string) string {
	return "<w:r><w:rPr>" + properties + "</w:rPr><w:t>" + text + "</w:t></w:r>"
}

func field(kind string) string { return `<w:r><w:fldChar w:fldCharType="` + kind + `"/></w:r>` }

var textBox = "<w:txbxContent>" + Paragraphs("Box") + "</w:txbxContent>"

var contents = map[string]struct{ xml, want string }{
	"tracked changes": {"<w:del><w:r><w:delText>28</w:delText></w:r></w:del><w:ins>" + Run("14") + "</w:ins>", "within 14 days"},
	"moved text":      {"<w:moveFrom>" + Run("28") + "</w:moveFrom><w:moveTo>" + Run("14") + "</w:moveTo>", "within 14 days"},
	"struck, hidden":  {formatted("<w:strike/>", "28") + formatted("<w:vanish/>", "7") + formatted(`<w:strike w:val="0"/>`, "14"), "within 14 days"},
	"a field":         {field("begin") + "<w:r><w:instrText>REF x</w:instrText></w:r>" + field("separate") + Run("14") + field("end"), "within 14 days"},
	"wrappers":        {"<w:sdt><w:sdtPr/><w:sdtContent><w:hyperlink>" + Run("14") + "</w:hyperlink></w:sdtContent></w:sdt>", "within 14 days"},
	"a superscript":   {Run("14") + formatted(`<w:vertAlign w:val="superscript"/>`, "2"), "within 14² days"},
	"special signs":   {Run("forty") + `<w:r><w:noBreakHyphen/><w:t>five</w:t><w:tab/><w:sym w:font="Wingdings" w:char="F0FE"/></w:r>`, "within forty-five\t☑ days"},
	"a text box": {Run("14") + "<w:r><mc:AlternateContent><mc:Choice>" + textBox + "</mc:Choice><mc:Fallback>" + textBox + "</mc:Fallback></mc:AlternateContent></w:r>",
		"within 14 days\nBox"},
	"a footnote":        {Run("14") + `<w:r><w:footnoteReference w:id="2"/></w:r>`, "within 14 days\n¹ 2.1 Or sooner."},
	"a deleted mark":    {`<w:pPr><w:rPr><w:del/></w:rPr></w:pPr></w:p><w:p>` + Run("14"), "within 14 days"},
	"a page break":      {Run("14") + "<w:r><w:lastRenderedPageBreak/></w:r>", "within 14 days"},
	"an unclosed field": {field("begin") + "</w:p><w:p>" + Run("14"), "within \n14 days"},
}

func sentence(xml string) Word {
	return Word{
		Body:      "<w:p>" + Run("within ") + xml + Run(" days") + "</w:p>",
		Footnotes: `<w:footnote w:id="2">` + Paragraphs("2.1 Or sooner.") + "</w:footnote>",
		Parts:     map[string][]byte{"word/header1.xml": []byte("<w:hdr>" + Paragraphs("Header") + "</w:hdr>")},
	}
}

func TestTextIsWhatWordShows(t *testing.T) {
	for name, c := range contents {
		if doc := read(t, sentence(c.xml)); doc.Text != c.want+"\n" || IDs(doc) != "" {
			t.Errorf("%s: got %q with clauses %q", name, doc.Text, IDs(doc))
		}
	}
	if doc := read(t, sentence(contents["a page break"].xml)); doc.PageAt(0) != 1 || doc.PageAt(len("within 14 d")) != 2 {
		t.Errorf("pages %+v", doc.Pages)
	}
}

func cell(properties, text string) string {
	return "<w:tc><w:tcPr>" + properties + "</w:tcPr>" + Paragraphs(text) + "</w:tc>"
}

func row(xml ...string) string { return "<w:tr>" + strings.Join(xml, "") + "</w:tr>" }

var merged = Word{Body: Paragraphs("Table 1 Periods") + "<w:tbl>" +
	row(cell("", "Party"), cell("", "Notice"), cell("", "Period")) +
	row(cell(`<w:vMerge w:val="restart"/>`, "Contractor"), cell("", "Claim"), cell("", "28 days")) +
	row(cell("<w:vMerge/>", ""), cell("", "Particulars"), cell("", "42 days")) +
	row("<w:trPr><w:del/></w:trPr>", cell("", "Gone")) +
	row(cell(`<w:gridSpan w:val="2"/>`, "20.1 Any"), cell("", "7 days")) +
	row(`<w:trPr><w:gridBefore w:val="2"/></w:trPr>`, "<w:tc><w:p><w:r><w:lastRenderedPageBreak/><w:t>3 days</w:t></w:r></w:p></w:tc>") + "</w:tbl>"}

func TestMergedCells(t *testing.T) {
	doc := read(t, merged)
	const want = "Party | Notice | Period\nContractor | Claim | 28 days\nContractor | Particulars | 42 days\n20.1 Any | 20.1 Any | 7 days\n |  | 3 days"
	if len(doc.Tables) != 1 || Cells(doc, doc.Tables[0]) != want {
		t.Fatalf("got %+v in %q", doc.Tables, doc.Text)
	}
	if table := doc.Tables[0]; table.HeaderRows != 1 || table.Caption.Of(doc.Text) != "Table 1 Periods" || IDs(doc) != "" || strings.Count(doc.Text, "Contractor") != 1 {
		t.Errorf("got %+v in %q", table, doc.Text)
	}
}

func TestClausesLaidOutInATable(t *testing.T) {
	const text = "The Contractor shall give notice of any claim within 28 days after the event."
	doc := read(t, Word{Body: "<w:tbl>" + row(cell("", "20.1"), cell("", text)) + row(cell("", "20.2"), cell("", text)) + "</w:tbl>"})
	if IDs(doc) != "20.1 | 20.2" || len(doc.Tables) != 0 {
		t.Errorf("clauses %s, tables %+v", IDs(doc), doc.Tables)
	}
}

func TestFormFieldsShowTheirChoice(t *testing.T) {
	field := func(data string) string {
		return `<w:r><w:fldChar w:fldCharType="begin"><w:ffData>` + data + `</w:ffData></w:fldChar></w:r><w:r><w:fldChar w:fldCharType="end"/></w:r>`
	}
	const entries = `<w:listEntry w:val="10"/><w:listEntry w:val="20"/></w:ddList>`
	doc := read(t, Word{Body: "<w:p>" + field(`<w:checkBox><w:default w:val="0"/><w:checked/></w:checkBox>`) + Run(" within ") +
		field(`<w:ddList><w:result w:val="1"/>`+entries) + Run(" days ") + field(`<w:checkBox><w:default w:val="0"/></w:checkBox>`) +
		field(`<w:ddList>`+entries) + field(`<w:ddList><w:result w:val="7"/>`+entries) + "</w:p>"})
	if want := "☒ within 20 days ☐10\n"; doc.Text != want {
		t.Errorf("got %q, want %q", doc.Text, want)
	}
}

func TestScannedPages(t *testing.T) {
	file := Word{
		Body: Paragraphs("Cover") + `<w:p><w:r><w:drawing><extent cx="6000000" cy="9000000"/><blip r:embed="p"/></w:drawing></w:r></w:p>`,
		Parts: map[string][]byte{
			"word/_rels/document.xml.rels": []byte(`<Relationships><Relationship Id="p" Type="image" Target="media/1.png"/></Relationships>`),
			"word/media/1.png":             make([]byte, 50_000),
		},
	}
	if doc := read(t, file); len(doc.Unread()) != 1 {
		t.Errorf("without OCR the pages are %+v", doc.Pages)
	}
	doc, err := docx.Read(t.Context(), file.Bytes(), func(context.Context, []byte) (*document.Document, error) {
		return document.Parse("1. Pay within 7 days."), nil
	})
	if err != nil || IDs(doc) != "1" || !doc.Pages[0].OCR || len(doc.Unread()) != 0 {
		t.Errorf("with OCR: %+v, %v", doc, err)
	}
}

// bomb declares a size that only a bomb has, without the cost of making one.
func bomb(t *testing.T) []byte {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	_, err := archive.CreateRaw(&zip.FileHeader{Name: "word/document.xml", Method: zip.Deflate, UncompressedSize64: 1 << 40})
	if err := errors.Join(err, archive.Close()); err != nil {
		t.Fatal(err)
	}
	return data.Bytes()
}

func TestRefusals(t *testing.T) {
	whole := merged.Bytes()
	for want, data := range map[string][]byte{
		"damaged (zip":          whole[:len(whole)/2],
		"damaged (":             Zip(map[string][]byte{"word/document.xml": []byte("<w:document><w:body>" + Paragraphs("Half"))}),
		"Excel":                 Zip(map[string][]byte{"xl/workbook.xml": nil}),
		"unpack it":             Zip(map[string][]byte{"contract.pdf": nil}),
		"unzipped":              bomb(t),
		"levels of nesting":     Word{Body: strings.Repeat("<w:sdt>", 1000)}.Bytes(),
		"a paragraph is larger": Word{Body: Paragraphs(strings.Repeat("a", 17<<20))}.Bytes(),
		"columns":               Word{Body: "<w:tbl>" + row(cell(`<w:gridSpan w:val="99999999999"/>`, "x")) + "</w:tbl>"}.Bytes(),
		"table cells":           Word{Body: "<w:tbl>" + strings.Repeat(row(cell(`<w:gridSpan w:val="1000"/>`, "")), 2001) + "</w:tbl>"}.Bytes(),
		"pictures but no":       Word{Body: "<w:p><w:r><w:drawing><blip/></w:drawing></w:r></w:p>"}.Bytes(),
	} {
		_, err := docx.Read(t.Context(), data, nil)
		if _, ok := errors.AsType[*invalid.Error](err); !ok || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, c := range numberings {
		f.Add(c.file.Body, c.file.Numbering, c.file.Styles)
	}
	for _, c := range contents {
		f.Add(sentence(c.xml).Body, "", "")
	}
	f.Add(merged.Body, "", "")
	f.Fuzz(func(t *testing.T, body, numbering, styles string) {
		doc, err := docx.Read(t.Context(), Word{Body: body, Numbering: numbering, Styles: styles}.Bytes(), nil)
		if err == nil {
			err = Check(doc)
		}
		if _, refused := errors.AsType[*invalid.Error](err); err != nil && !refused {
			t.Fatal(err)
		}
	})
}

func BenchmarkRead(b *testing.B) {
	data := Word{Numbering: decimal, Body: strings.Repeat(items(0)+paragraph(in(1, 1), strings.Repeat(formatted("<w:b/>", "Notice is due in 28 days. "), 12)), 1500)}.Bytes()
	for b.Loop() {
		if _, err := docx.Read(b.Context(), data, nil); err != nil {
			b.Fatal(err)
		}
	}
}
