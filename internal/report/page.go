package report

import (
	"embed"
	"html/template"
	"io"

	"github.com/proviso/proviso/internal/text"
	"github.com/proviso/proviso/lang"
)

//go:embed templates
var templates embed.FS

// writePage writes a self-contained web page. The named file in templates defines
// "style" and "body", which get data and may call {{t "English" "中文"}}.
func writePage(w io.Writer, name, title string, language lang.Lang, data any) error {
	page, err := template.New("page.html").Funcs(template.FuncMap{"t": language.Pick}).
		ParseFS(templates, "templates/page.html", "templates/"+name)
	if err != nil {
		return err
	}
	return page.Execute(controlFree{w}, struct {
		Title string
		Data  any
	}{title, data})
}

// controlFree drops the control codes that a template's escaping lets through. A template writes whole values, so no character is cut.
type controlFree struct{ w io.Writer }

func (c controlFree) Write(p []byte) (int, error) {
	if _, err := io.WriteString(c.w, text.WithoutControls(string(p))); err != nil {
		return 0, err
	}
	return len(p), nil
}
