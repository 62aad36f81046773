package server_test

import (
	"bytes"
	"encoding/base64"
	"mime"
	"net/http"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"
	"golang.org/x/text/encoding/simplifiedchinese"

	"github.com/proviso/proviso/document/documenttest"
	"github.com/proviso/proviso/internal/llmtest"
)

func TestProblemsNameTheField(t *testing.T) {
	s := start(t)
	for _, c := range []struct{ path, body, field string }{
		{"/v1/deadlines", `{"txt": "within 28 days"}`, "text"},
		{"/v1/deadlines", `{"text": 28}`, "text"},
		{"/v1/deadlines", "{\"text\": \"\xff\"}", "text"},
		{"/v1/deadlines", `[]`, ""},
		{"/v1/deadlines", ``, ""},
		{"/v1/label", `{"blocks": [{"block_id": "B1", "block_type": "other", "text_raw": "x", "source_page": 0}]}`, "blocks[0].source_page"},
		{"/v1/label", `{"text": "x", "edition": "1999"}`, "edition"},
		{"/v1/ask", `{"question": "x", "facts": {"gross_tonnage": "much"}}`, "facts.gross_tonnage"},
		{"/v1/deadlines/file", `{}`, "file"},
		{"/v1/deadlines/file", `{"file": {"name": "a.txt", "data": "not base64"}}`, "file.data"},
		{"/v1/deadlines/file", `{"event": {}}`, "event"},
		{"/v1/deadlines/export", `{"format": "pdf"}`, "format"},
	} {
		s.post(c.path, c.body).wantProblem(http.StatusBadRequest, c.field)
	}
	s.post("/v1/deadlines", `{"clause_id": "20.1", "text": "`+clause+`", "events": {"20.1#1": "03/04/2026", "9#9": "2026-04-03"}}`).
		wantProblem(http.StatusBadRequest, "events.20.1#1", `{"field":"events.9#9"`)
	s.get("/v1/ask").wantProblem(http.StatusMethodNotAllowed, "", "POST")
	s.post("/v1/nothing", "{}").wantProblem(http.StatusNotFound, "")
}

func TestFormsAtFaultNameTheField(t *testing.T) {
	s, contract := start(t), example(t, "contract.md")
	for field, parts := range map[string][]part{
		"file":     {contract, contract},
		"events":   {contract, {"events", "", "20.1#2=2026-09-03"}},
		"lang":     {contract, {"lang", "", "zh"}, {"lang", "", "en"}},
		"calendar": {contract, {"calendar", "", "\xff"}},
		"evnts":    {contract, {"evnts", "", "{}"}},
	} {
		s.upload("/v1/deadlines/file", parts...).wantProblem(http.StatusBadRequest, field)
	}
	s.upload("/v1/deadlines/file", part{"file", "a.pdf", "<html>Not found</html>"}).wantProblem(http.StatusBadRequest, "file", "damaged")
	s.post("/v1/deadlines/file", "--x\r\nContent-Disposition: form-data; name=file; filename=a.txt\r\n\r\n"+clause, "Content-Type", "multipart/form-data; boundary=x").
		wantProblem(http.StatusBadRequest, "", "multipart")
}

func TestAFileIsTheSameAsUploadOrBase64(t *testing.T) {
	s := start(t)
	word := documenttest.Word{Body: documenttest.Paragraphs("20.1 Claims\n" + clause)}.Bytes()
	const events = `{"20.1#1": "2026-09-03"}`
	uploaded := s.upload("/v1/deadlines/file", part{"file", "合同.docx", string(word)}, part{"events", "", events}, part{"lang", "", ""})
	uploaded.want(http.StatusOK, `"file":"合同.docx"`, `"date":"2026-10-01"`)
	s.post("/v1/deadlines/file", `{"file": {"name": "合同.docx", "data": "`+base64.StdEncoding.EncodeToString(word)+`"}, "events": `+events+`}`).
		want(http.StatusOK, string(uploaded.body))
}

func TestEncodingBelongsToOneRequest(t *testing.T) {
	s := start(t)
	legacy, err := simplifiedchinese.GB18030.NewEncoder().String("承包人应在收到通知后28天内答复。")
	check(t, err)
	s.upload("/v1/deadlines/file", part{"file", "a.txt", legacy}, part{"encoding", "", "gb18030"}).want(http.StatusOK, "28天内")
	s.upload("/v1/deadlines/file", part{"file", "a.txt", legacy}).wantProblem(http.StatusBadRequest, "file", "gb18030")
}

func TestExportedRegisterComesBackWithItsEvents(t *testing.T) {
	s, contract := start(t), example(t, "contract.md")
	contract.name = "合同 1.md"
	workbook := s.upload("/v1/deadlines/export", contract, part{"format", "", "xlsx"}, part{"events", "", `{"20.2#1": "2026-09-03"}`}).want(http.StatusOK)
	if kind, parameters, _ := mime.ParseMediaType(workbook.header.Get("Content-Disposition")); kind != "attachment" || parameters["filename"] != "合同 1.xlsx" {
		t.Errorf("headers: %v", workbook.header)
	}
	s.upload("/v1/deadlines/export", contract, part{"format", "", "ics"}, part{"events_file", "register.xlsx", string(workbook.body)}).
		want(http.StatusOK, "DTSTART;VALUE=DATE:20261015")
	s.upload("/v1/deadlines/export", contract, part{"format", "", "ics"}).wantProblem(http.StatusBadRequest, "events")
}

func TestOneBadLabelDoesNotStopTheOthers(t *testing.T) {
	s, damaged := start(t), part{"file", "back.png", "no picture"}
	s.upload("/v1/label/file", example(t, "label.txt"), damaged).want(http.StatusOK, "relationship_nrv_mismatch", `{"file":"back.png","error":`)
	s.upload("/v1/label/file", example(t, "label.txt"), damaged, part{"panels", "", "True"}).wantProblem(http.StatusBadRequest, "file", "back.png")
	s.upload("/v1/label/export", example(t, "label.txt"), damaged, part{"format", "", "csv"}).want(http.StatusOK, "relationship_nrv_mismatch", "back.png")
}

func TestSnapshotSparesTheModelAndOpensOnlyWhereItWasMade(t *testing.T) {
	calls := make(chan struct{}, 100)
	counting := llmtest.Mock{Chat: func(llmtest.Request) llmtest.Reply {
		calls <- struct{}{}
		return llmtest.Reply{Content: `{"enrichments": [], "discoveries": []}`}
	}}
	s := start(t, func(s *settings) { s.Model = counting.Client(t).Model("counting") })
	var view struct {
		Snapshot []byte `json:"snapshot"`
	}
	s.upload("/page/contract", part{"file", "a.txt", "20.1 Claims\n" + clause}).into(&view)
	asked := len(calls)
	dues := func(snapshot []byte) string {
		request, err := json.Marshal(map[string]any{"snapshot": snapshot, "lang": "en", "events": map[string]string{"20.1#1": "2026-09-03"}})
		check(t, err)
		return string(request)
	}
	s.post("/page/contract/dues", dues(view.Snapshot)).want(http.StatusOK, `"date":"2026-10-01"`)
	if asked == 0 || len(calls) != asked {
		t.Errorf("the model was asked %d times, and then %d", asked, len(calls))
	}
	start(t).post("/page/contract/dues", dues(view.Snapshot)).wantProblem(http.StatusBadRequest, "snapshot")
	altered := bytes.Clone(view.Snapshot)
	altered[len(altered)-1] ^= 1
	s.post("/page/contract/dues", dues(altered)).wantProblem(http.StatusBadRequest, "snapshot")
	s.post("/page/contract/dues", dues([]byte("x"))).wantProblem(http.StatusBadRequest, "snapshot")
}

func TestMetricsCountByOperationAndStatus(t *testing.T) {
	s := start(t)
	s.post("/v1/ask", questionJSON)
	s.post("/v1/ask", questionJSON)
	s.post("/v1/ask", "{}")
	s.get("/a-path-of-the-caller")
	metrics := s.get("/metrics").want(http.StatusOK,
		"# TYPE proviso_requests_total counter\n",
		`proviso_requests_total{operation="ask",status="200"} 2`+"\n",
		`proviso_requests_total{operation="ask",status="400"} 1`+"\n",
		`proviso_request_duration_seconds_bucket{operation="ask",le="300"} 3`+"\n",
		`proviso_request_duration_seconds_bucket{operation="ask",le="+Inf"} 3`+"\n",
		`proviso_request_duration_seconds_count{operation="ask"} 3`+"\n")
	if strings.Contains(string(metrics.body), "caller") {
		t.Error("a caller chose a label")
	}
}

// FuzzForm holds that no form is proviso's own failure.
func FuzzForm(f *testing.F) {
	const head = "--x\r\nContent-Disposition: form-data; name="
	f.Add(head + "file; filename=a.txt\r\n\r\n" + clause + "\r\n" + head + "events\r\n\r\n{\"#1\": \"2026-09-03\"}\r\n--x--")
	f.Add(head + "filter\r\n\r\n{\"clauses\": [1]}\r\n" + head + "\"\xff\"\r\n\r\n\r\n--x--")
	s := start(f)
	f.Fuzz(func(t *testing.T, body string) {
		s := running{t: t, url: s.url}
		if answer := s.post("/v1/deadlines/file", body, "Content-Type", "multipart/form-data; boundary=x"); answer.status != http.StatusOK {
			answer.want(http.StatusBadRequest, `"detail"`)
		}
	})
}

func TestACorrectedLabelStillNamesItsUnreadPictures(t *testing.T) {
	const corrected = `{"lang": "en", "labels": [{"file": "a.docx", "request": {"text": "净含量：5OO克", "unread_pictures": 2}, "corrected": [[{"text": "净含量：500克"}]]}]}`
	start(t).post("/page/labels", corrected).want(http.StatusOK, "净含量：500克", "were not read: 2")
}
