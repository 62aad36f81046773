package report

import (
	"github.com/proviso/proviso/label"
	"github.com/proviso/proviso/lang"
)

// Label is a checked label, or one that could not be read.
type Label struct {
	Name   string
	Result label.Result
	// Failure says why there is no result, or is "".
	Failure string
	// Images holds a PNG or JPEG of each page that has one, by its number.
	Images map[int][]byte
}

// labelLanguage is that of the first result, for the words that a batch shares.
func labelLanguage(labels []Label) lang.Lang {
	for _, one := range labels {
		if one.Failure == "" {
			return one.Result.Lang
		}
	}
	return lang.English
}

func labelVerdict(l lang.Lang, one Label) string {
	switch n := len(one.Result.Risks); {
	case one.Failure != "":
		return l.Pick("not read", "未能读取")
	case n == 0:
		return l.Pick("no findings", "没有发现项")
	case n == 1:
		return l.Pick("1 finding", "1 项发现")
	default:
		return l.Sprintf("%d findings", "%d 项发现", n)
	}
}

func labelBasis(l lang.Lang, result label.Result) string {
	return l.Sprintf("GB 7718-%[1]s, GB 28050-%[1]s, dictionary %[2]s", "依据 GB 7718-%[1]s、GB 28050-%[1]s，字典 %[2]s", result.Edition, result.DictVersion)
}

func upcomingTitle(l lang.Lang) string {
	return l.Pick("From 2027-03-16, the 2025 editions add", "自 2027-03-16 起，2025 版标准另有以下发现")
}

func whereInLabel(l lang.Lang, risk label.Risk) string {
	if risk.Place == nil {
		return ""
	}
	page := l.Sprintf("page %d", "第 %d 页", risk.Place.Page)
	if risk.Evidence.BlockID == label.NotApplicable {
		return page
	}
	return page + " " + risk.Evidence.BlockID
}
