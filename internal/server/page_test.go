package server_test

import (
	"bytes"
	"image"
	"image/draw"
	"net/http/httptest"
	"net/http/httputil"
	"os/exec"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"

	"golang.org/x/text/encoding/simplifiedchinese"

	"github.com/proviso/proviso/document/documenttest"
	"github.com/proviso/proviso/internal/llmtest"
	"github.com/proviso/proviso/internal/sheet"
	"github.com/proviso/proviso/library"
)

const desktop, phone = 1280, 360

func TestPage(t *testing.T) {
	downloads := t.TempDir()
	browser := startChromium(t, downloads)
	for _, c := range []struct {
		name, part string
		width      int64
		serve      func(*testing.T) (url string)
		visit      func(tab)
	}{
		{"deadlines", "deadlines", desktop, twoServersInTurn, visitDeadlines},
		{"deadlines with a model", "deadlines", desktop, serverWithModel, visitMarkedDeadlines},
		{"lettered parties", "deadlines", desktop, plainServer, visitLetteredParties},
		{"label text", "label", desktop, plainServer, visitLabelText},
		{"label picture", "label", desktop, plainServer, visitLabelPicture},
		{"conversation", "ship", desktop, plainServer, visitConversation},
		{"verify and library", "ship", desktop, serverWithModel, visitVerifyAndLibrary},
		{"divisions", "ship", desktop, plainServer, visitDivisions},
		{"phone, in Chinese, with a token", "deadlines", phone, func(t *testing.T) string { return start(t, withToken).url }, visitByPhone},
	} {
		t.Run(c.name, func(t *testing.T) { c.visit(openTab(browser, t, downloads, c.serve(t)+"/#"+c.part, c.width)) })
	}
}

func plainServer(t *testing.T) string { return start(t).url }

// twoServersInTurn is a load balancer that never sends two requests in a row to one server.
func twoServersInTurn(t *testing.T) string {
	servers := []running{start(t), start(t)}
	var requests atomic.Uint32
	balancer := httptest.NewServer(&httputil.ReverseProxy{Transport: client.Transport, Rewrite: func(r *httputil.ProxyRequest) {
		r.Out.URL.Scheme, r.Out.URL.Host = "http", strings.TrimPrefix(servers[requests.Add(1)%2].url, "http://")
	}})
	t.Cleanup(balancer.Close)
	return balancer.URL
}

const markup = `<img src=x onerror=alert(1)>`

// serverWithModel has a model that writes markup, about a bar or from the example regulation.
func serverWithModel(t *testing.T) string {
	model := llmtest.Mock{Chat: func(request llmtest.Request) llmtest.Reply {
		if strings.Contains(request.User, "gangway") {
			return llmtest.Reply{Content: `{"status": "answered", "answer": "One of the crew keeps it. <i>Always</i>.",
				"quotations": [{"passage": 1, "text": "A member of the crew shall keep watch at the gangway"}]}`}
		}
		return llmtest.Reply{Content: `{"enrichments": [{"deadline_days": 28, "risk_assessment": "Late notice bars the claim ` + markup + `"}], "discoveries": []}`}
	}}.Client(t).Model("inventive")
	return start(t, func(s *settings) {
		s.Model, s.Library = model, library.Open(s.Library.Location(), library.Options{Model: model})
	}).url
}

func visitDeadlines(p tab) {
	p.choose(part{name: "old.doc", content: "\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1"})
	p.sees("[role=alert]", "save it as .docx")

	paragraphs := strings.NewReplacer("# ", "", "#", "").Replace(example(p.t, "contract.md").content)
	p.choose(part{name: "works.docx", content: string(documenttest.Word{Body: documenttest.Paragraphs(paragraphs)}.Bytes())})
	p.press(".summary", "20.1#2")
	p.seesOnScreen("mark.current", "not later than twenty-eight (28) days")
	p.enter("[name=event]", "03/04/2026")
	p.sees(".result .danger", "03/04/2026")
	p.enter("[name=event]", "2026-09-03")
	p.sees(".due-line", "2026-10-01")
	p.sees(".timeline .when", "17 Sep") // The Particular Conditions leave 14 days.

	p.press(".summary", "5 Business Days")
	p.enter("[name=event]", "2026-12-31")
	p.sees(".result .danger", "calendar")
	p.set("[name=calendar]", `"gb"`)
	p.sees(".due-line", "2026-12-22")
	p.counts("button.lane", 2)

	if calendar := p.download("works.ics"); bytes.Count(calendar, []byte("BEGIN:VEVENT")) != 2 {
		p.t.Errorf("calendar:\n%s", calendar)
	}
	if grids, err := sheet.Read(p.download("works.xlsx"), "", nil); err != nil || len(grids[0].Rows) < 15 {
		p.t.Errorf("workbook: %v", err)
	}

	p.toggle("[name=soft_bar]")
	p.counts(".is-soft_bar .entry", 0)
	p.set("[name=party]", `"engineer"`)
	p.counts(`.summary[data-id="20.1#2"]`, 0)
	p.sees(".summary", "8.1#2")
	p.sees(".summary", "20.3#2") // "A party" is any party.
	p.sees(".hidden-count", "The filter hides")
}

func visitLetteredParties(p tab) {
	p.choose(part{name: "sale.txt", content: "Party A shall pay within 5 days. Party B shall ship within 9 days. Either party may object within 3 days."})
	p.counts(".summary", 3)
	p.set("[name=party]", `"party b"`)
	p.counts(".summary", 2)
	p.sees(".summary", "9 days")
}

// visitMarkedDeadlines reads a PDF of which one page is a picture without text.
func visitMarkedDeadlines(p tab) {
	written := new(documenttest.Page).Lines("20.1 Claims\nThe Contractor " + markup + " shall give notice\nwithin 28 days after the event.")
	p.choose(part{name: "<b>.pdf", content: string(documenttest.PDF(written, new(documenttest.Page).Scan(square())))})
	p.sees("h1", "<b>.pdf")
	p.sees(".tally.danger", "INCOMPLETE")
	p.sees(".page.warning", "p. 2")
	p.sees(".summary .tag.model", "model")
	p.press(".summary", "within 28 days")
	p.sees(".details dd", markup+" [model]")
	p.sees(".text", markup)
	p.counts("main img, main b:not(.toggle b)", 0)
}

func visitLabelText(p tab) {
	products, err := simplifiedchinese.GB18030.NewEncoder().String("甲,乙\n1,小米\n2,大米\n")
	check(p.t, err)
	p.choose(part{name: "products.csv", content: products})
	p.press("[role=alert] button", "GB18030")
	p.enter("[name=column]", "乙")
	p.set(".chooser select", "1")
	p.sees(".label-text", "大米")
	p.press("button", "Another label")

	// Each of the rare characters is one code point and two units of UTF-16.
	p.set(".paste textarea", strconv.Quote(strings.Replace(example(p.t, "label.txt").content, "生产日期：", "𠮷𩸽 生产日期：", 1)))
	p.press("button", "Check the label")
	p.press("button[data-type=format_date_pointer_vague]", "")
	p.until(holding("mark.current", "") + `?.textContent === "生产日期：见包装"`)
	p.sees(".badge.upcoming", "")
	p.press(".segments button", "2025")
	p.sees(".tally", "GB 7718-2025")
	p.counts(".badge.upcoming", 0)
	if report := p.download("label-findings.html"); !bytes.Contains(report, []byte("GB 7718-2025")) {
		p.t.Errorf("report:\n%s", report)
	}
}

func visitLabelPicture(p tab) {
	if languages, _ := exec.Command("tesseract", "--list-langs").Output(); !bytes.Contains(languages, []byte("chi_sim")) {
		p.t.Skip("tesseract with chi_sim is not installed")
	}
	p.choose(example(p.t, "label.png"))
	p.sees(".notice", "OCR")
	p.until(`document.querySelector("figure img").naturalWidth > 0`)
	p.sees("[data-type=relationship_net_content_total_mismatch]", "240")
	p.counts(".frame", 3)
	p.press(".correct", "")
	p.set(".shown textarea", `e.value.replace("240", "180")`)
	p.press("button", "Check again")
	p.counts("[data-type=relationship_net_content_total_mismatch]", 0)
	p.counts(".frame", 2)
	p.sees(".notice", "OCR")
}

func visitConversation(p tab) {
	p.enter("[name=question]", "Bulkhead between a control station and a corridor?")
	p.press(".replies button", "bulk carrier")
	p.sees(".citation", "SOLAS II-2/9.2.3.3, table 9.5")
	p.seesOnScreen("td.read", "A-0")
	p.sees("tr.marked th", "Control stations")
	p.sees("th.marked", "(2)")
	p.until(`document.querySelector("[name=ship_type]").value === "bulk_carrier"`)
	p.press(".turn:last-child .citation button", "Copy")
	p.sees(".citation button", "Copied")

	p.set("[name=ship_type]", `"passenger"`)
	p.sees(".turn:last-child .replies", "passengers")
	p.enter("[name=question]", "400")
	p.sees(".turn:last-child .citation", "table 9.1")
	p.enter("[name=gross_tonnage]", "much")
	p.sees("[role=alert]", "much")
}

func visitVerifyAndLibrary(p tab) {
	p.press(".segments button", "Verify")
	p.press(".example", "wrong cell")
	p.sees("[data-verdict=refuted]", "A-0")

	p.press(".segments button", "Library")
	p.choose(example(p.t, "regulation.md"))
	p.sees(".shelf", "regulation.md")
	p.set("[name=ship_type]", `"tanker"`)
	p.enter("[name=search]", "berthing")
	p.sees(".passage[data-fit=matches]", "two tugs")
	p.sees(".passage[data-fit=conflicts] .notice", "Not for this ship")
	p.press(".passage[data-fit=matches] button", "Previous")
	p.sees(".passage:focus table", "Head lines")

	p.press(".segments button", "Ask")
	p.enter("[name=gross_tonnage]", "30000")
	p.enter("[name=question]", "Who keeps watch at the gangway?")
	p.sees(".answer .passage", "A member of the crew")
	p.sees(".answer .tag.model", "Written by a model")
	p.sees(".answer .tag.caution", "Unchecked")
	p.sees(".conclusion", "<i>Always</i>")
}

func visitDivisions(p tab) {
	schedule := "Space 1,Space 2,Division,Fitted\n" + strings.Repeat("galley,corridor,bulkhead,A-0\n", 250) + "wheelhouse,galley,bulkhead,B-15\n"
	p.press(".segments button", "Divisions")
	p.choose(part{name: "schedule.csv", content: schedule})
	p.sees("[role=alert]", "ship's type")
	p.set("[name=ship_type]", `"bulk_carrier"`)
	p.sees(".tally", "Falls short 1")
	p.press(".divisions button", "Show more")
	p.counts("[data-verdict=meets]", 250)
	p.press(".segments button", "Falls short")
	p.counts(".divisions li", 1)
	p.sees("[data-verdict=falls_short] .citation", "II-2/9.2.3.3")
	if grids, err := sheet.Read(p.download("checked-divisions.xlsx"), "", nil); err != nil || len(grids[0].Rows) < 251 {
		p.t.Errorf("workbook: %v", err)
	}
}

func visitByPhone(p tab) {
	p.enter("dialog input", "wrong")
	p.sees("dialog [role=alert]", "refused")
	p.enter("dialog input", "sesame")
	p.counts("dialog", 0)
	p.press(".example", "Chinese")
	p.press(".summary", "19.1#1")
	p.enter("[name=event]", "2026-09-03")
	p.sees(".due-line", "2026-10-01 Thu")

	p.press("#language", "中文")
	p.sees(".due-line", "2026-10-01 周四")
	p.fitsItsWidth()
	p.press(".details button", "在原文中查看")
	p.seesOnScreen("mark.current", "28天内")
	p.press(".segments button", "到期日")
	p.sees(".timeline", "2026年9月17日")
	p.fitsItsWidth()

	p.press("nav a", "食品标签")
	p.press(".example", "文字")
	p.sees(".tally", "项发现")
	p.fitsItsWidth()
	p.press("nav a", "船舶规范")
	p.press(".example", "油船")
	p.sees("td.read", "A-60")
	p.fitsItsWidth()
	p.until(`document.documentElement.lang === "zh-Hans" && !performance.getEntries().some(({name}) => name.includes("sesame"))`)
}

// square is a picture in which OCR finds nothing.
func square() image.Image {
	picture := image.NewGray(image.Rect(0, 0, 60, 80))
	draw.Draw(picture, image.Rect(10, 10, 50, 50), image.White, image.Point{}, draw.Src)
	return picture
}
