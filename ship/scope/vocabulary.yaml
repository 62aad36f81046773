# The words by which a heading, a lead-in or a question says which ships it means.
# Phrases are divided by ";". Chinese ones are in Simplified characters, and English
# names of ships also match with a final "s".

# A facet is a choice among values, of which a ship has one. A phrase under "is"
# names some of them; under "likely" it only suggests them, and never earns a warning.
# "also" is taken in when a provision uses the phrase, but not when a question does.
# "fact" gives the rulebook's name for a facet or value. A facet is "unsure" if that fact only
# suggests it: which seas are special areas differs from annex to annex.
facets:
  - name: ship_type
    fact: ship_type
    values:
      - {name: passenger_ship, fact: passenger, en: passenger ships without ro-ro spaces, zh: 非滚装客船}
      - {name: ro_ro_passenger_ship, fact: passenger, en: ro-ro passenger ships, zh: 客滚船}
      - {name: crude_oil_tanker, fact: crude_tanker, en: crude oil tankers, zh: 原油船}
      - {name: product_carrier, fact: product_tanker|asphalt_tanker, en: product carriers, zh: 成品油船}
      - {name: combination_carrier, fact: combination_carrier, en: combination carriers, zh: 兼装船}
      - {name: chemical_tanker, fact: chemical_tanker, en: chemical tankers, zh: 化学品船}
      - {name: gas_carrier, fact: gas_carrier, en: gas carriers, zh: 气体运输船}
      - {name: bulk_carrier, fact: bulk_carrier, en: bulk carriers, zh: 散货船}
      - {name: container_ship, fact: container_ship, en: container ships, zh: 集装箱船}
      - {name: general_cargo_ship, fact: general_cargo, en: general cargo ships, zh: 杂货船}
      - {name: ro_ro_cargo_ship, fact: ro_ro_cargo, en: ro-ro cargo ships, zh: 滚装货船}
      - {name: refrigerated_cargo_ship, fact: other_cargo, en: refrigerated cargo ships, zh: 冷藏船}
      - {name: other_cargo_ship, fact: other_cargo|other_liquid, en: other cargo ships, zh: 其他货船}
      - {name: platform, fact: offshore_unit, en: fixed or floating platforms, zh: 固定或浮动平台}
    groups:
      - {name: cargo, en: cargo ships, zh: 货船, of: crude_oil_tanker product_carrier combination_carrier chemical_tanker gas_carrier bulk_carrier container_ship general_cargo_ship ro_ro_cargo_ship refrigerated_cargo_ship other_cargo_ship}
      - {name: dry_cargo, en: cargo ships other than tankers, zh: 液货船以外的货船, of: bulk_carrier container_ship general_cargo_ship ro_ro_cargo_ship refrigerated_cargo_ship other_cargo_ship}
      - {name: tanker, en: tankers, zh: 液货船, of: crude_oil_tanker product_carrier combination_carrier chemical_tanker gas_carrier}
      - {name: oil_tanker, en: oil tankers, zh: 油船, of: crude_oil_tanker product_carrier combination_carrier}
      - {name: passenger, en: passenger ships, zh: 客船, of: passenger_ship ro_ro_passenger_ship}
    phrases:
      - {is: all, say: "ship; vessel; 船舶"}
      - {is: passenger, say: "passenger ship; passenger vessel; cruise ship; cruise liner; cruise vessel; pax ship; ferry; ferries; 客船; 客轮; 邮轮; 游轮; 邮船; 客运船; 客运船舶; 客渡船; 渡轮"}
      - {is: ro_ro_passenger_ship, say: "ro-ro passenger ship; roro passenger ship; ro-ro passenger vessel; ro-ro passenger ferry; ro-ro ferry; ro-ro ferries; car ferry; ropax; ro-pax; 客滚船; 滚装客船; 客滚轮; 滚装客轮; 车客渡船"}
      - {is: cargo, say: "cargo ship; cargo vessel; freighter; 货船; 货轮; 货运船舶"}
      - {is: all, say: "passenger and cargo ship; cargo and passenger ship; passenger or cargo ship"}
      - {is: dry_cargo, say: "dry cargo ship; dry cargo vessel; 干货船; 普通货船"}
      - {is: tanker, say: "tanker; tank ship; 液货船; 液货轮"}
      - {is: tanker, say: "ship carrying flammable liquids in bulk; ships carrying flammable liquids in bulk; ship carrying flammable liquid cargo; 运输可燃液体; 运输易燃液体; 载运可燃液体; 载运易燃液体; 装运可燃液体; 装运易燃液体; 散装可燃液体; 散装易燃液体; 散装运输可燃液体"}
      - {is: oil_tanker, say: "oil tanker; 油轮; 油船"}
      - {is: crude_oil_tanker, also: combination_carrier, say: "crude oil tanker; crude tanker; crude carrier; crude oil carrier; vlcc; ulcc; aframax; suezmax; 原油船; 原油轮; 原油油船; 原油油轮"}
      - {is: product_carrier, say: "product carrier; product tanker; products tanker; 成品油船; 成品油轮"}
      - {is: combination_carrier, say: "combination carrier; obo; 兼装船; 兼用船"}
      - {is: chemical_tanker, say: "chemical tanker; chemical carrier; nls tanker; parcel tanker; 化学品船; 化学品液货船; 化学品轮; 散化船; 化学船"}
      - {is: gas_carrier, say: "gas carrier; gas tanker; lng carrier; lpg carrier; lng tanker; lpg tanker; 气体运输船; 液化气船; 液化气体船; 液化天然气船; lng船; lpg船"}
      - {is: bulk_carrier, also: combination_carrier, say: "bulk carrier; bulker; ore carrier; capesize; supramax; 散货船; 散装船; 散货轮; 散装货船; 矿砂船"}
      - {is: container_ship, say: "container ship; containership; container vessel; boxship; 集装箱船; 货柜船; 货柜轮; 箱船"}
      - {is: general_cargo_ship, say: "general cargo ship; general cargo vessel; multipurpose ship; 杂货船; 多用途船"}
      - {is: ro_ro_cargo_ship, say: "ro-ro cargo ship; car carrier; vehicle carrier; pctc; 滚装货船; 汽车运输船; 汽车船"}
      - {is: ro_ro_cargo_ship ro_ro_passenger_ship, say: "ro-ro ship; roro ship; ro-ro vessel; 滚装船"}
      - {is: refrigerated_cargo_ship, say: "refrigerated cargo carrier; reefer ship; 冷藏船"}
      - {is: platform, say: "fixed or floating platform; offshore platform; floating platform; fixed platform; drilling rig; oil rig; fpso; 钻井平台; 海上平台; 海洋平台; 固定平台; 浮动平台"}

  - name: special_area
    fact: area
    unsure: true
    values:
      - {name: outside, fact: not special_area, en: outside special areas, zh: 特殊区域外}
      - {name: inside, fact: special_area, en: in special areas, zh: 特殊区域内}
    phrases:
      - {is: inside, say: "special area; special areas; 特殊区域; 特别区域; 特殊海域; 特别海域"}
      - {likely: inside, say: "baltic; mediterranean; black sea; red sea; north sea; persian gulf; gulfs area; antarctic; antarctica; caribbean; 波罗的海; 地中海; 黑海; 红海; 北海; 波斯湾; 南极; 加勒比"}
      - {likely: outside, say: "pacific; indian ocean; mid-atlantic; open atlantic; mid-ocean; south china sea; open ocean; open sea; high seas; 太平洋; 印度洋; 大西洋; 南海; 东海; 黄海; 公海; 大洋; 一般海域; 普通海域"}

  - name: emission_control_area
    fact: area
    unsure: true
    values:
      - {name: outside, fact: not eca, en: outside emission control areas, zh: 排放控制区外}
      - {name: inside, fact: eca, en: in emission control areas, zh: 排放控制区内}
    phrases:
      - {is: inside, say: "emission control area; emission control areas; eca; ecas; seca; neca; 排放控制区; 排放控制区域; 排放管制区"}
      - {likely: inside, say: "baltic; north sea; north american; 波罗的海; 北海; 北美"}
      - {likely: outside, say: "global; globally; worldwide; 全球"}

  - name: nox_tier
    values:
      - {name: i, en: Tier I, zh: Tier I}
      - {name: ii, en: Tier II, zh: Tier II}
      - {name: iii, en: Tier III, zh: Tier III}
    phrases:
      - {is: i, say: "tier i; tier 1"}
      - {is: ii, say: "tier ii; tier 2"}
      - {is: iii, say: "tier iii; tier 3"}

  - name: freeboard_type
    fact: freeboard_type
    values:
      - {name: a, fact: A, en: type A ships, zh: A型船舶}
      - {name: b, fact: B, en: type B ships, zh: B型船舶}
    phrases:
      - {is: a, say: "type a; type \"a\"; type 'a'; type-a; a型; \"a\"型"}
      - {is: b, say: "type b; type \"b\"; type 'b'; type \"b; type-b; b型; \"b\"型"}

  - name: sea_area
    values:
      - {name: a1, en: sea area A1, zh: A1海区}
      - {name: a2, en: sea area A2, zh: A2海区}
      - {name: a3, en: sea area A3, zh: A3海区}
      - {name: a4, en: sea area A4, zh: A4海区}
    # A ship is equipped for the farthest area that it reaches.
    phrases:
      - {is: a1, say: "a1"}
      - {is: a2, say: "a2; a1 and a2; a1+a2; a1、a2; a1和a2"}
      - {is: a3, say: "a3; a1, a2 and a3; a1+a2+a3; a1、a2、a3; a1、a2和a3"}
      - {is: a4, say: "a4; a1, a2, a3 and a4; a1+a2+a3+a4; a1、a2、a3、a4; a1、a2、a3和a4"}

  # A question that names none of these is taken to be about an ordinary ship.
  - name: service
    assume: ordinary
    values:
      - {name: ordinary, en: ordinary ships, zh: 普通船舶}
      - {name: timber, en: ships with timber freeboards, zh: 勘划木材干舷的船舶}
      - {name: nuclear, en: nuclear ships, zh: 核能船舶}
      - {name: high_speed, en: high-speed craft, zh: 高速船}
    phrases:
      - {is: timber, say: "timber freeboard; timber freeboards; timber load line; timber load lines; timber marks; 木材干舷; 木材载重线"}
      - {likely: timber, say: "timber; lumber; logs; log carrier; 木材; 原木; 运木船"}
      - {is: nuclear, say: "nuclear ship; nuclear ships; 核能船; 核能船舶; 核动力船; 核动力船舶"}
      - {likely: nuclear, say: "nuclear; reactor; 核动力; 核能; 反应堆"}
      - {is: high_speed, say: "safety measures for high speed craft; safety measures for high-speed craft"}
      - {likely: high_speed, say: "high-speed; high speed; hsc; fast ferry; 高速船; 高速客船"}

# A question with one of these is taken to be about a ship built since this year.
recent: {since: 2015, say: "new; newbuilding; newbuild; new-build; newly built; 新造; 新建; 新船; 新造船"}

# A measure is a figure, with its unit after it or its name before it. A unit under
# "named_units" counts only near one of the names. Dates have names and no unit. Keep this order.
measures:
  - {name: gross_tonnage, en: "%s gross tonnage", zh: "总吨位%s", units: "gross tonnage; gross tons; tons gross tonnage; gross tonnes; gt; grt; 总吨", names: "gross tonnage; 总吨位; 总吨"}
  - {name: deadweight, en: "%s tonnes deadweight", zh: "载重吨%s", units: "tonnes deadweight; tons deadweight; metric tons deadweight; deadweight; dwt; 载重吨", names: "deadweight; 载重量; 载重吨"}
  - {name: length, en: "%s m in length", zh: "船长%s米", named_units: "m; metres; meters; metre; meter; 米; 公尺", names: "in length; length; long; loa; 船长; 长度; 总长; 长"}
  - {name: passengers, en: "%s passengers", zh: "载客%s人", units: "passengers; passenger; pax; 名乘客; 名旅客; 个乘客; 位乘客; 名以上乘客; 客位", named_units: "人; 名", names: "载客; 乘客; 旅客; 客船; 客轮; 邮轮"}
  - {name: constructed, en: "constructed %s", zh: "%s建造", date: true, names: "constructed; built; build; keel; keel date; keel laid; keel was laid; keel is laid; keels of which are laid; keel of which is laid; 建造; 安放龙骨; 铺龙骨; 建成; 造; 建的; 开工"}
  - {name: delivered, en: "delivered %s", zh: "%s交船", date: true, names: "delivered; delivery; 交船; 交付"}

# Words that bound a figure, from before it or after it.
bounds:
  - {is: "<", before: "less than; under; below; fewer than; before; prior to; but less than; smaller than; shorter than; pre-; <; 小于; 少于; 不足; 低于; 未满; 不到; 不满; 早于", after: "以下; 以前; 之前; 前"}
  - {is: "<=", before: "not more than; no more than; not exceeding; up to; up to and including; at most; on or before; not later than; not over; ≤; <=; 不超过; 不多于; 不大于; 未超过; 最多", after: "or less; and below; and under; or fewer; or under; or below; or earlier; 及以下; 或以下; 以内; 及以前"}
  - {is: any, before: "before, on or after; on, before or after"}
  - {is: ">", before: "more than; over; above; exceeding; greater than; in excess of; after; larger than; longer than; >; 超过; 大于; 多于; 高于; 晚于"}
  - {is: ">=", before: "not less than; at least; on or after; since; post-; ≥; >=; 不小于; 不少于; 至少; 不低于", after: "and upwards; and upward; and above; and over; or more; or over; or above; or greater; or upwards; or later; onwards; +; 以上; 及以上; 或以上; 以后; 之后; 后; 及以后; 或以后; 及之后"}

# Words that exclude what follows them, or what stands before them.
not_before: "other than; no; without; 无; 没有; except; except for; excluding; not being; not a; not an; which is not a; that is not a; non-; non; outside; outside of; not in; not within; 非; 除; 除了; 不是; 不在; 不属于"
not_after: "以外; 之外; 除外"
# This excludes an area, but after a ship it begins another word: 货船外板.
outside: "外"
# Words that may stand between an excluding word and what it excludes.
joiners: "a; an; the; any; and; or; nor; in; on; for; ,; 、; 和; 及; 或; 与"
# A lead-in names its ships before the first of these. One that defines a term names none.
verbs: "shall; must; may; should; need not; is prohibited; are prohibited; is required; are required; is to be; are to be; will; applies; 应当; 应; 必须; 不得; 可以; 禁止; 须"
definers: "means; is a; is an; is any; is one; includes; not apply; 是指; 系指"
# An opening that starts so refers to other ships than its own.
asides: "nothing in; in lieu of; in addition to; notwithstanding; except as; subject to; unless"
