package report

import (
	"embed"
	"html/template"
	"io"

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
	return page.Execute(w, struct {
		Title string
		Data  any
	}{title, data})
}
