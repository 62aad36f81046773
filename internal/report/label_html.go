package report

import (
	"encoding/base64"
	"fmt"
	"html/template"
	"io"
	"net/http"
	"slices"
	"strconv"
	"strings"

	"github.com/proviso/proviso/label"
	"github.com/proviso/proviso/lang"
)

// labelView is a label as the page shows it.
type labelView struct {
	Label
	ID, Verdict, Basis, UpcomingTitle string
	Findings, Upcoming                []findingView
	Pages                             []panelView
}

type findingView struct {
	label.Risk
	ID, Number, Where string
	Later             bool
}

// panelView is one page of a label: its picture, if any, and the text that was read.
type panelView struct {
	Number int
	Image  template.URL
	Frames []frameView
	Blocks [][]stretchView
}

// frameView marks a finding on a picture. Its first box has the numbers of all that share it.
type frameView struct {
	Finding  *findingView
	Position template.CSS
	Numbers  string
}

// stretchView is text that the same findings cover. Ending lists those that end with it.
type stretchView struct {
	Text   string
	Marked bool
	Later  bool
	Ending []*findingView
}

// LabelsHTML writes a self-contained page with the evidence marked in the text,
// and on the picture where there are boxes.
func LabelsHTML(w io.Writer, labels []Label) error {
	l := labelLanguage(labels)
	var page struct {
		Labels     []labelView
		NotChecked []string
	}
	for i, one := range labels {
		page.Labels = append(page.Labels, viewLabel(l, one, "label-"+strconv.Itoa(i+1)))
		if one.Failure == "" {
			page.NotChecked = one.Result.NotChecked
		}
	}
	return writePage(w, "label.html", l.Pick("Label check", "标签检查"), l, page)
}

func viewLabel(l lang.Lang, one Label, id string) labelView {
	view := labelView{Label: one, ID: id, Verdict: labelVerdict(l, one), Basis: labelBasis(l, one.Result), UpcomingTitle: upcomingTitle(l)}
	risks, now := slices.Concat(one.Result.Risks, one.Result.Upcoming), len(one.Result.Risks)
	findings := make([]findingView, len(risks))
	byBlock := map[int][]*findingView{}
	for i, risk := range risks {
		number := strconv.Itoa(i + 1)
		findings[i] = findingView{risk, id + "-" + number, number, whereInLabel(l, risk), i >= now}
		if risk.Place != nil {
			byBlock[risk.Place.Block] = append(byBlock[risk.Place.Block], &findings[i])
		}
	}
	view.Findings, view.Upcoming = findings[:now], findings[now:]
	pages := map[int]int{}
	for n, block := range one.Result.Blocks {
		if _, ok := pages[block.Page]; !ok {
			pages[block.Page] = len(view.Pages)
			view.Pages = append(view.Pages, panelView{Number: block.Page, Image: imageURL(one.Images[block.Page])})
		}
		panel := &view.Pages[pages[block.Page]]
		panel.Blocks, panel.Frames = append(panel.Blocks, stretches(block.Text, byBlock[n])), append(panel.Frames, frames(byBlock[n])...)
	}
	return view
}

// imageURL embeds a picture. Any other content gives no address.
func imageURL(image []byte) template.URL {
	kind := http.DetectContentType(image)
	if !slices.Contains([]string{"image/png", "image/jpeg", "image/gif", "image/webp", "image/bmp"}, kind) {
		return ""
	}
	return template.URL("data:" + kind + ";base64," + base64.StdEncoding.EncodeToString(image))
}

func frames(findings []*findingView) []frameView {
	var all []frameView
	drawn := map[label.Box]int{}
	for _, finding := range findings {
		for i, box := range finding.Place.Boxes {
			if n, ok := drawn[box]; ok {
				all[n].Numbers = strings.TrimPrefix(all[n].Numbers+", "+finding.Number, ", ")
				continue
			}
			position := fmt.Sprintf("left:%.2f%%;top:%.2f%%;width:%.2f%%;height:%.2f%%", box.X*100, box.Y*100, box.W*100, box.H*100)
			drawn[box], all = len(all), append(all, frameView{Finding: finding, Position: template.CSS(position)})
			if i == 0 {
				all[len(all)-1].Numbers = finding.Number
			}
		}
	}
	return all
}

// stretches cuts a block wherever a finding starts or ends, so that overlapping ones can be marked.
func stretches(block string, findings []*findingView) []stretchView {
	characters := []rune(block)
	cuts := []int{0, len(characters)}
	for _, finding := range findings {
		cuts = append(cuts, finding.Place.Start, finding.Place.End)
	}
	slices.Sort(cuts)
	cuts = slices.Compact(cuts)
	all := make([]stretchView, len(cuts)-1)
	for i := range all {
		all[i] = stretchView{Text: string(characters[cuts[i]:cuts[i+1]]), Later: true}
	}
	for _, finding := range findings {
		i, _ := slices.BinarySearch(cuts, finding.Place.Start)
		for ; cuts[i] < finding.Place.End; i++ {
			all[i].Marked, all[i].Later = true, all[i].Later && finding.Later
			if cuts[i+1] == finding.Place.End {
				all[i].Ending = append(all[i].Ending, finding)
			}
		}
	}
	return all
}
