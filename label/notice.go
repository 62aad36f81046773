package label

import (
	"slices"
	"strings"

	"github.com/proviso/proviso/internal/text"
	"github.com/proviso/proviso/lang"
)

// notices says how the label was read, where that bears on the findings.
func (w *workspace) notices(request Request, l lang.Lang) []string {
	notices := []string{}
	if w.label.IsBlank(w.label.Whole()) {
		notices = append(notices, l.Pick("The request holds no text, so every field is reported as not observed.", "请求中没有文字，因此各项均报告为未见。"))
	} else if !slices.ContainsFunc(w.blocks, isChinese) {
		notices = append(notices, l.Pick("No Chinese text was found: the label is in another language, or garbled. The checks look for Chinese wording only.",
			"未见中文文字：标签为其他语言或乱码。各项检查只查找中文表述。"))
	}
	if request.OCR {
		notices = append(notices, l.Pick("The text was recognised from an image (OCR). The findings are about that text and may not be true of the pack.",
			"文字由图像识别（OCR）得到。以下结果针对识别出的文字，未必与实物一致。"))
	}
	if len(request.EmptyPages) > 0 {
		notices = append(notices, l.Sprintf("No text was found on these pages, so whatever they show was not checked: %v.",
			"以下页面没有识别出文字，其内容未经检查：%v。", request.EmptyPages))
	}
	if request.UnreadPictures > 0 {
		notices = append(notices, l.Sprintf("Pictures or embedded files that were not read: %d. What is reported as not observed may stand in them.",
			"有 %d 个图片或嵌入文件未读取，报告为未见的内容可能在其中。", request.UnreadPictures))
	}
	if w.label.Traditional() {
		notices = append(notices, l.Pick("The label has Traditional characters. They were read as Simplified ones.", "标签含有繁体字，已按简体字匹配。"))
	}
	for _, block := range request.Blocks {
		if block.Inferred && block.Type == Title {
			notices = append(notices, w.titleNotice(block.Text, l))
		}
	}
	if w.label.Imported() {
		notices = append(notices, l.Pick("The label reads as imported, so no standard code or licence number was expected.", "标签显示为进口食品，因此不要求产品标准代号和生产许可证编号。"))
	}
	return notices
}

func isChinese(block Block) bool {
	return strings.ContainsFunc(block.Text, text.IsHan) && !text.Garbled(block.Text)
}

func (w *workspace) titleNotice(title string, l lang.Lang) string {
	title = text.First(title, longestSnippet)
	for name := range w.label.Names() {
		if w.label.Dict.Terms.FoodName.Ends(w.label.BareName(name)) {
			return l.Sprintf("%q was taken for the product name from its type size or position.", "根据字号或位置，将“%s”视为食品名称。", title)
		}
	}
	return l.Sprintf("%q was taken for the product name from its type size alone. If it is a brand or a slogan, no name was observed.",
		"仅根据字号，将“%s”视为食品名称。如果它是品牌或宣传语，则标签上未见食品名称。", title)
}

func (d *Dictionary) notChecked(l lang.Lang) []string {
	items := []string{
		l.Pick("Additives, and the names and order of ingredients", "添加剂的使用，配料的名称和顺序"),
		l.Pick("Nutrition, health and advertising claims", "营养声称、功能声称和宣传用语"),
		l.Pick("Type size, layout and pack area", "字高、版面和包装面积"),
		l.Pick("Whether companies, licences and standards exist and fit the food", "企业、许可证和标准是否存在、是否适用于该食品"),
		l.Pick("Rules for particular foods, such as grades and warnings", "特定食品的专门要求，如质量等级和警示语"),
	}
	switch off := d.checks.Off; {
	case len(off) == 0:
		return items
	case d.checks.OnlyCore:
		return append(items, l.Sprintf("The %d further checks, which the dictionary does not switch on", "字典未启用的 %d 项进一步检查", len(off)))
	default:
		return append(items, l.Pick("Off in the dictionary: ", "字典未启用：")+strings.Join(off, ", "))
	}
}
