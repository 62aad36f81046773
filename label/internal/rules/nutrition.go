package rules

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/proviso/proviso/label/internal/dict"
	"github.com/proviso/proviso/label/internal/scan"
)

// exceeds compares figures that were printed in decimal, so binary noise must not tip it.
func exceeds(value, limit float64) bool { return value > limit+1e-9*max(1, limit) }

// figure writes a number with at most three decimals.
func figure(value float64) string {
	return strconv.FormatFloat(math.Round(value*1000)/1000, 'f', -1, 64)
}

// needsNoTable follows GB 28050-2011 1 and 7, as far as text can show.
func (p *pass) needsNoTable() bool {
	if only, ok := p.SingleIngredient(); ok && p.terms.Tea.In(p.Key(only)) {
		return true
	}
	return p.hasAlcohol && p.alcohol >= p.Dict.Thresholds.NutritionAlcohol ||
		p.says(p.Whole(), p.terms.HealthFood, p.terms.Denial) ||
		p.named(func(name string) bool { return p.isStaple(name) || p.terms.WaterName.Ends(name) })
}

func (p *pass) hasRow(nutrient *dict.Nutrient) bool {
	return slices.ContainsFunc(p.Tables, func(table scan.Table) bool { return table.Row(nutrient) != nil })
}

func (p *pass) missingCoreNutrient() {
	if len(p.Tables) == 0 {
		return
	}
	var names []string
	for _, nutrient := range p.Dict.Nutrients {
		if required := nutrient.RequiredFrom == "2011" || nutrient.RequiredFrom == "2025" && p.edition2025; required && !p.hasRow(nutrient) {
			names = append(names, nutrient.Name)
		}
	}
	if len(names) > 0 {
		p.report(scan.Span{}, strings.Join(names, p.language.Pick(", ", "、")))
	}
}

func (p *pass) missingTransFat() {
	isListed := func(nutrient *dict.Nutrient) bool { return nutrient.ID == dict.TransFatID && p.hasRow(nutrient) }
	p.missingIf(len(p.Tables) > 0 && p.ingredientsSay(p.terms.Hydrogenated, p.terms.NotHydrogenated) &&
		!slices.ContainsFunc(p.Dict.Nutrients, isListed))
}

func (p *pass) missingSaltOilSugarNotice() {
	if notices := p.terms.SaltOilSugar; len(p.Tables) > 0 && len(notices) > 0 && !notices.In(p.Keyed) {
		p.report(scan.Span{}, notices[0])
	}
}

func (p *pass) nutrientValue() {
	for _, table := range p.Tables {
		for _, row := range table.Rows {
			amount, nutrient := row.Amount.Value, row.Nutrient
			switch {
			case !row.Sure:
			case table.Per100 && amount > 0 && amount <= nutrient.ZeroLimit:
				p.report(row.Span, p.language.Sprintf("%s per 100 g or mL is above 0 and not above the row's zero limit of %s.",
					"每 100 g（mL）的含量 %s 大于 0，且不高于该项的“0”界限值 %s。", figure(amount), figure(nutrient.ZeroLimit)))
			case nutrient.Step > 0 && exceeds(math.Abs(math.Remainder(amount, nutrient.Step)), 0):
				p.report(row.Span, p.language.Sprintf("%s is no multiple of the row's step of %s.",
					"%s 不是该项修约间隔 %s 的整数倍。", row.Amount.Of(p.Cased), figure(nutrient.Step)))
			}
		}
	}
}

func (p *pass) nrv() {
	for _, table := range p.Tables {
		for _, row := range table.Rows {
			reference := row.Nutrient.NRV
			if p.edition2025 {
				reference = row.Nutrient.NRV2025
			}
			// Labels in the new style are already on sale, so its values pass under either edition.
			if row.Sure && !row.Percent.Empty() && reference > 0 && !p.followsFrom(row, reference) && !p.followsFrom(row, row.Nutrient.NRV2025) {
				p.report(row.Span, figure(row.Amount.Value), figure(reference), row.Amount.Value/reference*100, figure(row.Percent.Value))
			}
		}
	}
}

// followsFrom allows for the rounding of both the percentage and the amount.
func (p *pass) followsFrom(row scan.Row, reference float64) bool {
	step := row.Nutrient.Step
	if step == 0 {
		_, decimals, _ := strings.Cut(row.Amount.Of(p.Cased), ".")
		step = math.Pow10(-len(decimals))
	}
	return reference > 0 &&
		!exceeds(math.Abs(row.Percent.Value-row.Amount.Value/reference*100), p.Dict.Thresholds.NRVPoints+step/2/reference*100)
}

func (p *pass) energy() {
	limits := &p.Dict.Thresholds
	for i := range p.Tables {
		printed, computed, ok := p.energies(&p.Tables[i])
		if !ok {
			continue
		}
		difference := printed.Amount.Value - computed
		if !exceeds(math.Abs(difference), max(limits.EnergyKJ, computed*limits.EnergyPercent/100)) {
			continue
		}
		// Polyols give less energy than other carbohydrate, and alcohol is in no row.
		explained := difference < 0 && p.ingredientsSay(p.terms.Polyol, nil) ||
			difference > 0 && (p.alcohol > 0 || p.ingredientsSay(p.terms.AlcoholIngredient, p.terms.Denial))
		if !explained {
			p.report(printed.Span, computed, figure(printed.Amount.Value))
		}
	}
}

// energies returns the energy row and what the other rows give, if all could be read.
func (p *pass) energies(table *scan.Table) (printed *scan.Row, computed float64, ok bool) {
	for _, nutrient := range p.Dict.Nutrients {
		isEnergy := nutrient.ID == dict.EnergyID
		if !isEnergy && nutrient.KJPerUnit == 0 {
			continue
		}
		switch row := table.Row(nutrient); {
		case row == nil && nutrient.RequiredFrom == "":
		case row == nil || !row.Sure:
			return nil, 0, false
		case isEnergy:
			printed = row
		default:
			computed += row.Amount.Value * nutrient.KJPerUnit
		}
	}
	return printed, computed, printed != nil
}
