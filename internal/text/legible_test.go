package text_test

import (
	"strings"
	"testing"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/simplifiedchinese"

	"github.com/proviso/proviso/internal/text"
)

func TestLegibility(t *testing.T) {
	const zh = "第一条 买方应在收货后14天内提出异议，逾期视为验收合格。卖方应在收到通知后7日内答复，并承担由此产生的全部费用。"
	en := strings.Repeat("The Buyer shall give written notice of any defect within 14 days after delivery, failing which it waives the claim. ", 3)
	gbk, _ := simplifiedchinese.GBK.NewEncoder().String(zh)
	asWestern, _ := charmap.Windows1252.NewDecoder().String(gbk)
	asGBK, _ := simplifiedchinese.GBK.NewDecoder().String(zh)
	shifted := func(s string, by rune) string {
		return strings.Map(func(r rune) rune {
			if r > 'A' {
				return r + by
			}
			return r
		}, s)
	}
	const legible, foreign, garbled = "legible", "foreign", "garbled"
	for _, c := range []struct{ want, text string }{
		{legible, zh},
		{legible, en},
		{legible, "第一條 買方應於收貨後十四日內提出異議，逾期視為驗收合格。賣方應於收到通知後七日內答覆，並承擔由此產生的全部費用。"},
		{legible, "配料：小麦粉、白砂糖、部分氢化植物油、麦芽糊精、碳酸氢铵、焦亚硫酸钠、苯甲酸钠、柠檬酸、栀子黄、核苷酸二钠、食用香精、酵母"},
		{legible, strings.Repeat("| A-60 | B-15 | A-0 | C | Control Stations | $1,200.00 | ........ ", 9)},
		{legible, "Signed: Jean-François Müller, Société Générale d'Électricité, São Paulo"},
		{legible, "Покупатель обязан уведомить продавца в течение 14 дней. " + en},
		{legible, ""},
		{foreign, "L'acheteur doit notifier toute réclamation dans un délai de 14 jours à compter de la livraison, faute de quoi il est déchu."},
		{foreign, "Покупатель обязан уведомить продавца в течение 14 дней с момента поставки."},
		{foreign, "買主は、引渡しの日から14日以内に売主に通知しなければならない。通知がない場合、買主は権利を失うものとする。"},
		{foreign, strings.ReplaceAll(en, " ", "")},
		{garbled, asWestern},
		{garbled, asGBK},
		{garbled, shifted(en, 3)},
		{garbled, shifted(en, -29)},
		{garbled, shifted(zh, 777)},
		{garbled, "??? ???????14?????????????????????????????7??????????????????"},
	} {
		if text.Illegible(c.text) != (c.want != legible) || text.Garbled(c.text) != (c.want == garbled) {
			t.Errorf("not found %s: %s", c.want, c.text)
		}
	}
}
