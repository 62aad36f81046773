package calendar

import (
	"sync"
	"time"

	"github.com/6tail/lunar-go/HolidayUtil"
	"github.com/rickar/cal/v2"
	"github.com/rickar/cal/v2/at"
	"github.com/rickar/cal/v2/au"
	"github.com/rickar/cal/v2/be"
	"github.com/rickar/cal/v2/ca"
	"github.com/rickar/cal/v2/de"
	"github.com/rickar/cal/v2/ecb"
	"github.com/rickar/cal/v2/es"
	"github.com/rickar/cal/v2/fi"
	"github.com/rickar/cal/v2/fr"
	"github.com/rickar/cal/v2/gb"
	"github.com/rickar/cal/v2/ie"
	"github.com/rickar/cal/v2/it"
	"github.com/rickar/cal/v2/mx"
	"github.com/rickar/cal/v2/nl"
	"github.com/rickar/cal/v2/no"
	"github.com/rickar/cal/v2/pl"
	"github.com/rickar/cal/v2/pt"
	"github.com/rickar/cal/v2/se"
	"github.com/rickar/cal/v2/us"
	"github.com/rickar/cal/v2/za"

	"github.com/proviso/proviso/lang"
)

// place is a built-in calendar.
type place struct {
	name    string
	aliases []string
	title   lang.Text
	// year lists a year's exceptions, and none if it has no data. It is nil
	// for a calendar without holidays.
	year func(int) map[date]exception
	// announced is true where holidays come in a yearly notice, not from rules.
	announced bool
}

var places = sync.OnceValue(func() []place {
	return []place{
		{name: Weekdays, title: lang.Text{EN: "Monday to Friday, no holidays", ZH: "周一至周五，不计节假日"}},
		{
			name: "cn", aliases: []string{"china", "prc", "中国"}, year: chineseYear, announced: true,
			title: lang.Text{EN: "mainland China, with make-up working days", ZH: "中国内地，含调休"},
		},
		byRules("gb", "England and Wales", "英格兰和威尔士", gb.Holidays, "uk", "england"),
		byRules("us", "United States, federal holidays", "美国联邦假日", us.Holidays, "usa"),
		byRules("at", "Austria", "奥地利", at.Holidays),
		byRules("au-nsw", "New South Wales", "新南威尔士州", au.HolidaysNSW),
		byRules("au-qld", "Queensland", "昆士兰州", au.HolidaysQLD),
		byRules("au-vic", "Victoria", "维多利亚州", au.HolidaysVIC),
		byRules("au-wa", "Western Australia", "西澳大利亚州", au.HolidaysWA),
		byRules("be", "Belgium", "比利时", be.Holidays),
		byRules("ca", "Canada, federal holidays", "加拿大联邦假日", ca.Holidays),
		byRules("de", "Germany, national holidays", "德国全国性假日", de.Holidays),
		byRules("ecb", "euro payments (TARGET)", "欧元支付系统（TARGET）", ecb.Holidays, "target"),
		byRules("es", "Spain, national holidays", "西班牙全国性假日", es.Holidays),
		byRules("fi", "Finland", "芬兰", fi.Holidays),
		byRules("fr", "France", "法国", fr.Holidays),
		byRules("ie", "Ireland", "爱尔兰", ie.Holidays),
		byRules("it", "Italy", "意大利", it.Holidays),
		byRules("mx", "Mexico", "墨西哥", mx.Holidays),
		byRules("nl", "Netherlands", "荷兰", nl.Holidays),
		byRules("no", "Norway", "挪威", no.Holidays),
		byRules("pl", "Poland", "波兰", pl.Holidays),
		byRules("pt", "Portugal", "葡萄牙", pt.Holidays),
		byRules("se", "Sweden", "瑞典", se.Holidays),
		byRules("za", "South Africa", "南非", za.Holidays),
	}
})

// byRules is a place whose holidays follow from standing rules.
func byRules(name, en, zh string, rules []*cal.Holiday, aliases ...string) place {
	year := func(year int) map[date]exception {
		days := map[date]exception{}
		for _, rule := range rules {
			// New Year's Day may be observed on the last day of the year before.
			for y := year; y <= year+1; y++ {
				actual, observed := rule.Calc(y)
				for _, t := range []time.Time{actual, observed} {
					if t.Year() == year {
						days[dateOf(t)] = exception{name: lang.Text{EN: rule.Name, ZH: rule.Name}}
					}
				}
			}
		}
		return days
	}
	return place{name: name, aliases: aliases, title: lang.Text{EN: en, ZH: zh}, year: year}
}

// chineseYear lists the breaks and make-up days of the State Council's notice.
func chineseYear(year int) map[date]exception {
	const firstYear = 2002 // the library's two days of 2001 belong to the notice for 2002
	if year < firstYear {
		return nil
	}
	days := map[date]exception{}
	for e := HolidayUtil.GetHolidaysByYear(year).Front(); e != nil; e = e.Next() {
		holiday, ok := e.Value.(*HolidayUtil.Holiday)
		if !ok {
			continue
		}
		if t, err := time.Parse(time.DateOnly, holiday.GetDay()); err == nil {
			days[dateOf(t)] = exception{name: chineseHoliday(holiday.GetName()), worked: holiday.IsWork()}
		}
	}
	if year == 2013 { // the library lacks these two, which NateScarlet/holiday-cn has from the notice
		days[date{2013, time.April, 7}] = exception{worked: true}
		days[date{2013, time.October, 12}] = exception{worked: true}
	}
	return days
}

func chineseHoliday(name string) lang.Text {
	english := map[string]string{
		"元旦节": "New Year", "春节": "Spring Festival", "清明节": "Qingming", "劳动节": "Labour Day",
		"端午节": "Dragon Boat Festival", "中秋节": "Mid-Autumn Festival", "国庆节": "National Day",
		"国庆中秋": "National Day and Mid-Autumn Festival", "抗战胜利日": "Victory Day",
	}[name]
	if english == "" {
		english = name
	}
	return lang.Text{EN: english, ZH: name}
}
