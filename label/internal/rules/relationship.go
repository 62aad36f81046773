package rules

import (
	"math"
	"slices"
	"time"

	"github.com/proviso/proviso/label/internal/dict"
	"github.com/proviso/proviso/label/internal/scan"
)

const (
	incompleteEntrust = "incomplete_entrust_relationship"
	ambiguousEntrust  = "entrusted_context_ambiguous"
)

func relationshipChecks() []check {
	return []check{
		{incompleteEntrust, core, (*pass).incompleteEntrustment,
			wording("Entrusted production is stated, and no principal was observed", "有受托生产的表述，未见委托方"),
			wording("Looked for a principal heading with a name, and for a sentence that says who entrusted the work.",
				"查找了带名称的委托方标题和写明由谁委托的语句，均未见。")},
		{ambiguousEntrust, core, (*pass).ambiguousEntrustment,
			wording("Wording beside the producer hints at entrusted production", "生产者信息旁有疑似委托生产的用语"),
			wording("The word shares a block with the producer or an address, and neither party to an entrustment is named as such.",
				"该用语与生产者或地址同在一个文本块，而标签未写明委托方或受托方。")},
		{"relationship_net_content_total_mismatch", further, (*pass).netContentTotal,
			wording("The total differs from size times count", "净含量与“单件×件数”不符"),
			wording("%s gives %s, and the total is %s.", "%s 合计为 %s，标示的总量为 %s。")},
		{"relationship_principal_without_producer", further, (*pass).principalAlone,
			wording("A principal is named, and no producer or place was observed", "有委托方，未见生产者或产地"),
			wording("Looked for a named producer, entrusted party and place of production.", "查找了生产者、受托方和产地的名称，均未见。")},
		{"relationship_nrv_mismatch", changed, (*pass).nrv,
			wording("An NRV% does not follow from its amount", "营养素参考值％与含量不符"),
			wording("%s ÷ %s gives %.1f%%, and %s%% is printed.", "%s ÷ %s 算得 %.1f%%，标示为 %s%%。")},
		{"relationship_energy_mismatch", further, (*pass).energy,
			wording("The energy does not follow from the other rows", "能量与其他营养成分不符"),
			wording("Protein, fat, carbohydrate and any fibre give %.0f kJ, and %s kJ is printed.", "由蛋白质、脂肪、碳水化合物和所列膳食纤维算得 %.0f kJ，标示为 %s kJ。")},
		{"relationship_expiry_date_mismatch", only2025, (*pass).expiryMismatch,
			wording("The expiry date does not follow from the production date and shelf life", "到期日与生产日期加保质期不符"),
			wording("%s plus %s gives %s.", "%s 加 %s 算得 %s。")},
	}
}

func (p *pass) incompleteEntrustment() {
	if !p.strongPhrase.Empty() {
		p.report(p.strongPhrase)
	}
}

func (p *pass) ambiguousEntrustment() {
	limits := &p.Dict.Thresholds
	if float64(len(p.weakWords)) > limits.MostWeakWords {
		return
	}
	tried := -1
	for _, word := range p.weakWords {
		block := p.BlockAt(word.Start)
		if block != tried && float64(p.ProducerContext(block)) >= limits.LeastProducerContext {
			p.report(word)
			return
		}
		tried = block
	}
}

func (p *pass) principalAlone() {
	if !p.principal.Empty() && !p.hasMaker() && !p.Any(dict.Place|dict.Origin, p.IsName) {
		p.report(p.principal)
	}
}

// expiryMismatch passes an expiry date that any of the shelf lives gives, as in 常温7天，冷藏30天.
func (p *pass) expiryMismatch() {
	const mostShelfLives = 20
	made, valid := p.made.Time()
	if !valid || !p.hasExpiry {
		return
	}
	var lives []scan.Duration
	for h := range p.Of(dict.ShelfLife) {
		lives = slices.AppendSeq(lives, p.Durations(h.First))
	}
	if len(lives) == 0 || len(lives) > mostShelfLives {
		return
	}
	for h := range p.Of(dict.ShelfLife | dict.Expiry) {
		date, _ := p.expiryDate(h)
		printed, valid := date.Time()
		fits := func(life scan.Duration) bool {
			return math.Abs(life.After(made).Sub(printed).Hours()/24) <= p.Dict.Thresholds.ExpiryDays
		}
		if valid && !slices.ContainsFunc(lives, fits) {
			p.report(date.Span, made.Format(time.DateOnly), lives[0].Of(p.Cased), lives[0].After(made).Format(time.DateOnly))
		}
	}
}
