package dict

import "github.com/proviso/proviso/label/internal/match"

// aliases maps the names of the object-shaped dictionaries to ours.
var aliases = map[string]string{
	"standard_label_intent": "standard_code_intent",
	"license_label_intent":  "license_intent",
}

// headingIntents lists the intents whose keywords are headings.
var headingIntents = []struct {
	name  string
	field Field
	// within names the broader intent under which other dictionaries keep these keywords.
	within string
}{
	{"product_name_intent", Name, ""},
	{"net_content_intent", NetContent, ""},
	{"pack_size_intent", PackSize, "net_content_intent"},
	{"ingredient_intent", Ingredients, ""},
	{"producer_intent", Producer, ""},
	{"repacker_intent", Repacker, ""},
	{"importer_intent", Importer, ""},
	{"distributor_intent", Distributor, ""},
	{"principal_party_intent", Principal, ""},
	{"entrusted_party_intent", Entrusted, ""},
	{"address_intent", Address, ""},
	{"country_of_origin_intent", Origin, ""},
	{"place_intent", Place, ""},
	{"date_shelf_life_intent", ShelfLife, ""},
	{"production_date_intent", ProductionDate, "date_shelf_life_intent"},
	{"expiry_date_intent", Expiry, "date_shelf_life_intent"},
	{"standard_code_intent", Standard, ""},
	{"license_intent", License, ""},
	{"storage_intent", Storage, ""},
	{"nutrition_intent", Nutrition, ""},
	{"lot_intent", Lot, ""},
	{"other_heading_intent", Other, ""},
	{"remark_heading_intent", Remark, ""},
}

// slot ties a name in the file to its place in a Dictionary.
type slot[T any] struct {
	name  string
	value *T
}

func (t *Terms) slots() (core, further []slot[match.Words]) {
	core = []slot[match.Words]{
		{"producer_context_terms_for_entrust_weak", &t.ProducerContext},
		{"never_after_chinese_terms", &t.NeverAfterChinese},
		{"heading_prefix_terms", &t.HeadingPrefix},
		{"heading_suffix_terms", &t.HeadingSuffix},
		{"heading_joiner_terms", &t.HeadingJoiner},
		{"pointer_terms", &t.Pointer},
		{"table_header_terms", &t.TableHeader},
		{"sold_by_weight_terms", &t.SoldByWeight},
		{"weighed_value_terms", &t.WeighedValue},
		{"hedge_before_terms", &t.HedgeBefore},
		{"hedge_after_terms", &t.HedgeAfter},
		{"range_terms", &t.Range},
		{"count_terms", &t.Count},
		{"organisation_terms", &t.Organisation},
		{"not_organisation_terms", &t.NotOrganisation},
		{"making_terms", &t.Making},
		{"making_modifier_terms", &t.MakingModifier},
		{"entrust_verb_terms", &t.EntrustVerb},
		{"entrust_passive_terms", &t.EntrustPassive},
		{"denial_terms", &t.Denial},
		{"testing_terms", &t.Testing},
		{"home_country_terms", &t.HomeCountry},
		{"home_region_terms", &t.HomeRegion},
		{"foreign_place_terms", &t.ForeignPlace},
		{"hour_terms", &t.Hour},
		{"day_terms", &t.Day},
		{"week_terms", &t.Week},
		{"month_terms", &t.Month},
		{"year_terms", &t.Year},
		{"indefinite_terms", &t.Indefinite},
		{"date_order_terms", &t.DateOrder},
		{"promotion_terms", &t.Promotion},
		{"license_prefix_terms", &t.LicensePrefix},
		{"food_name_terms", &t.FoodName},
		{"not_food_name_terms", &t.NotFoodName},
		{"slogan_terms", &t.Slogan},
		{"row_lead_terms", &t.RowLead},
	}
	further = []slot[match.Words]{
		{"net_content_name_terms", &t.NetContentName},
		{"vague_pointer_terms", &t.VaguePointer},
		{"vague_place_terms", &t.VaguePlace},
		{"place_part_terms", &t.PlacePart},
		{"storage_phrase_terms", &t.StoragePhrase},
		{"alcohol_unit_terms", &t.AlcoholUnit},
		{"alcohol_ingredient_terms", &t.AlcoholIngredient},
		{"wine_terms", &t.Wine},
		{"spirit_terms", &t.Spirit},
		{"staple_name_terms", &t.StapleName},
		{"not_staple_name_terms", &t.NotStapleName},
		{"water_name_terms", &t.WaterName},
		{"health_food_terms", &t.HealthFood},
		{"tea_terms", &t.Tea},
		{"hydrogenated_terms", &t.Hydrogenated},
		{"not_hydrogenated_terms", &t.NotHydrogenated},
		{"polyol_terms", &t.Polyol},
		{"per_terms", &t.Per},
		{"salt_oil_sugar_notice_terms", &t.SaltOilSugar},
		{"allergen_statement_terms", &t.AllergenStatement},
		{"contains_terms", &t.Contains},
		{"license_category_terms", &t.LicenseCategory},
		{"license_province_terms", &t.LicenseProvince},
	}
	return core, further
}

func (p *Patterns) slots() (core, further []slot[*match.Pattern]) {
	core = []slot[*match.Pattern]{
		{"standard_code", &p.Standard},
		{"general_standard_code", &p.GeneralStandard},
		{"sc_code", &p.License},
		{"qs_code", &p.OldLicense},
		{"small_workshop", &p.SmallWorkshop},
		{"net_content_value", &p.Quantity},
		{"net_content_multi", &p.Multipack},
		{"date_ymd_numeric", &p.NumericDate},
		{"date_ymd_cn", &p.ChineseDate},
		{"unit_ml_upper", &p.VolumeSpellings[0]},
		{"unit_ml_mixed", &p.VolumeSpellings[1]},
		{"unit_ml_lower", &p.VolumeSpellings[2]},
		{"unit_l_upper", &p.VolumeSpellings[3]},
		{"unit_l_lower", &p.VolumeSpellings[4]},
	}
	further = []slot[*match.Pattern]{
		{"storage_phrase", &p.StoragePhrase},
		{"no_additive_claim", &p.NoAdditive},
	}
	return core, further
}

func (t *Thresholds) slots() (core, further []slot[float64]) {
	core = []slot[float64]{
		{"entrust_weak_trigger_max_count", &t.MostWeakWords},
		{"producer_context_keyword_min_hits_for_weak_entrust", &t.LeastProducerContext},
		{"license_token_min_length", &t.LeastLicenseToken},
		{"license_code_length", &t.LicenseLength},
		{"title_height_ratio", &t.TitleHeight},
	}
	further = []slot[float64]{
		{"shelf_life_exempt_alcohol", &t.ShelfLifeAlcohol},
		{"nutrition_exempt_alcohol", &t.NutritionAlcohol},
		{"production_date_exempt_months", &t.ProductionDateMonths},
		{"net_content_total_tolerance_percent", &t.TotalPercent},
		{"nrv_tolerance_points", &t.NRVPoints},
		{"energy_tolerance_kj", &t.EnergyKJ},
		{"energy_tolerance_percent", &t.EnergyPercent},
		{"expiry_tolerance_days", &t.ExpiryDays},
	}
	return core, further
}
