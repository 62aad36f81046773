// Package dict reads the dictionary from which the label checks take every
// keyword, pattern and threshold.
package dict

import (
	"github.com/proviso/proviso/internal/text"
	"github.com/proviso/proviso/label/internal/match"
	"github.com/proviso/proviso/lang"
)

// Dictionary is ready for matching and never changes.
type Dictionary struct {
	Version string
	Folding match.Folding
	// Checks holds the checks that the file switches on or off.
	Checks map[string]bool

	Headings  text.Lexicon[Field]
	Entrust   text.Lexicon[Wording]
	Allergens text.Lexicon[bool]
	Rows      text.Lexicon[*Nutrient]

	Terms      Terms
	Patterns   Patterns
	Thresholds Thresholds
	Units      []*Unit
	Nutrients  []*Nutrient

	Required, Flagged []Custom

	// Inherited lists the entries that were taken from the built-in dictionary.
	Inherited []Entry
	// Unused lists the keys that mean nothing to the checks.
	Unused []string
}

// Entry names an entry of a dictionary.
type Entry struct {
	Name string
	// Further is true if only the further checks use it.
	Further bool
}

// Field is a set of the label's fields. One heading may serve several.
type Field uint32

// The fields that have headings.
const (
	Name Field = 1 << iota
	NetContent
	PackSize
	Ingredients
	Producer
	Repacker
	Importer
	Distributor
	Principal
	Entrusted
	Address
	Origin
	Place
	ProductionDate
	ShelfLife
	Expiry
	Standard
	License
	Storage
	Nutrition
	Lot
	Other
	// Remark ends the value before it and takes none.
	Remark

	AnyDate  = ProductionDate | ShelfLife | Expiry
	AnyParty = Producer | Repacker | Importer | Distributor | Principal | Entrusted
)

// Has reports whether f holds any of the fields.
func (f Field) Has(fields Field) bool { return f&fields != 0 }

// Wording is how plainly a phrase speaks of entrusted production.
type Wording uint8

// The kinds of wording. An Unrelated word only hides one of the others.
const (
	Unrelated Wording = iota
	Weak
	Strong
)

// Terms are the word lists. The built-in dictionary says what each is for.
type Terms struct {
	NeverAfterChinese, HeadingPrefix, HeadingSuffix, HeadingJoiner, Pointer, TableHeader match.Words

	SoldByWeight, WeighedValue, HedgeBefore, HedgeAfter, Range, Count match.Words

	Organisation, NotOrganisation, Making, MakingModifier         match.Words
	EntrustVerb, EntrustPassive, Denial, Testing, ProducerContext match.Words
	HomeCountry, HomeRegion, ForeignPlace                         match.Words

	Hour, Day, Week, Month, Year, Indefinite, DateOrder, Promotion match.Words
	LicensePrefix, FoodName, NotFoodName, Slogan                   match.Words

	NetContentName, VaguePointer, VaguePlace, PlacePart, StoragePhrase match.Words
	AlcoholUnit, AlcoholIngredient, Wine, Spirit                       match.Words
	StapleName, NotStapleName, WaterName, HealthFood, Tea              match.Words
	Hydrogenated, NotHydrogenated, Polyol, RowLead, Per, SaltOilSugar  match.Words
	AllergenStatement, Contains, LicenseCategory, LicenseProvince      match.Words
}

// Patterns are the regular expressions.
type Patterns struct {
	Standard, GeneralStandard, License, OldLicense, SmallWorkshop *match.Pattern
	Quantity, Multipack, NumericDate, ChineseDate                 *match.Pattern
	StoragePhrase, NoAdditive                                     *match.Pattern
	// VolumeSpellings say which spellings of millilitre and litre are compared.
	VolumeSpellings [5]*match.Pattern
}

// Thresholds are the figures.
type Thresholds struct {
	MostWeakWords, LeastProducerContext           float64
	LeastLicenseToken, LicenseLength, TitleHeight float64
	ShelfLifeAlcohol, NutritionAlcohol            float64
	ProductionDateMonths, ExpiryDays              float64
	TotalPercent, NRVPoints                       float64
	EnergyKJ, EnergyPercent                       float64
}

// Measure is what a unit measures.
type Measure string

// The measures.
const (
	Mass   Measure = "mass"
	Volume Measure = "volume"
	Energy Measure = "energy"
)

// Unit is a unit of net content or of a nutrient.
type Unit struct {
	// Symbols are the standard spellings, the best first.
	Symbols []string
	// Words are the symbols and names in lower case.
	Words    match.Words
	Measures Measure
	// Size is in grams, millilitres or kilojoules.
	Size float64
	// From and Below bound a net content in this unit. Zero sets no bound.
	From, Below float64
}

// Nutrient is a row of the nutrition table. A figure that does not apply is zero.
type Nutrient struct {
	ID, Name string
	Unit     *Unit
	// RequiredFrom is the first edition that asks for the row, or "".
	RequiredFrom string

	Step, ZeroLimit, NRV, NRV2025, KJPerUnit float64
}

// The nutrients that have rules of their own.
const (
	EnergyID   = "energy"
	TransFatID = "trans_fat"
)

// Custom is a required field or a flagged wording that a user added.
type Custom struct {
	RiskType    string
	Description lang.Text
	// Edition limits the check to one edition, or is "".
	Edition string
	// When limits the check to labels that hold one of these words.
	When                       match.Words
	Headings, Keywords, Except match.Words
	Pattern                    *match.Pattern
	// Sought lists the headings, keywords and patterns as they were written.
	Sought []string
}
