edition: {en: "Load Lines Convention 1966 with the 1988 Protocol, as consolidated to 2015.", zh: 1966 年载重线公约及其 1988 年议定书，2015 年综合文本。}
source: Dutch treaty database (BWBV0003267), a second transcription of the tables, and 46 CFR 42.20 for the formulas.

assumptions:
  type-a: {when: {ship_type: oil_tanker|chemical_tanker}, that: {freeboard_type: A, ship_type: not combination_carrier}, en: "As a tanker she is Type A.", zh: 液货船按 A 型船舶计。}
  type-b: {when: {ship_type: dry_cargo|passenger|combination_carrier}, that: {freeboard_type: B}, en: "She is Type B, as is every ship not designed only for liquids in bulk.", zh: 非专为散装液体货物设计的船舶均为 B 型。}
  plain-b: {when: {freeboard_type: B}, that: {freeboard_type: plain_B}, en: "No B-60 or B-100 reduction, and no increase for hatch covers, is made.", zh: 未作 B-60、B-100 折减，也未因舱口盖增加干舷。}

topics:
  - id: load-line-scope
    en: Ships that this edition of the Load Lines Convention reaches
    zh: 本版载重线公约的适用范围
    cite: [Load Lines article 5, Load Lines regulation 2]
    presumes: {en: "She is on international voyages, was constructed from 1 January 2005, and L is her load-line length.", zh: 该船从事国际航行，于 2005 年 1 月 1 日或以后建造，L 为载重线船长。}
    rules:
      - {when: {length: "<24"}, not_covered: out_of_scope, en: new ships under 24 m are outside the Load Lines Convention., zh: 船长小于 24 m 的新船不适用载重线公约。}
      - {when: [{ship_type: fishing|warship|yacht}, {voyage: domestic|inland}], not_covered: out_of_scope, en: "the Load Lines Convention does not reach warships, fishing vessels, pleasure yachts or ships that make no international voyages.", zh: 载重线公约不适用于军舰、渔船、非营业游艇和非国际航行船舶。}
      - {when: {constructed: "<2005-01-01"}, not_covered: out_of_scope, en: the rulebook holds the text for ships constructed from 1 January 2005., zh: 规则库收录的是适用于 2005 年 1 月 1 日及以后建造船舶的文本。}
    examples:
      - length=23.9/24 -> out_of_scope / in_scope
      - constructed=2004-12-31/2005-01-01 -> out_of_scope / in_scope

  - id: tabular-freeboard
    en: Tabular freeboard
    zh: 表列干舷
    cite: [Load Lines regulation 28]
    asked_by: [freeboard]
    unless: [type_question]
    covers: [height, length, structure]
    scope: &scope [load-line-scope]
    assume: [type-a, type-b, plain-b]
    unit: mm
    decimals: 0
    let:
      a: freeboard_a(length)
      b: freeboard_b(length)
      short: 7.5 * max(100 - length, 0) * max(0.35 - superstructure_length / length, 0)
      factor: (min(max(block_coefficient, 0.68), 1) + 0.68) / 1.36
      deeper: max(depth - length / 15, 0) * min(length / 0.48, 250)
    rules:
      - when: [{freeboard_type: A, length: "<=365"}]
        value: a
        en: "{value:whole} mm is the tabular freeboard of a Type A ship with L = {length} (Table 28.1)."
        zh: "表列干舷 {value:whole} mm（A 型船舶，L = {length}，表 28.1）。"
      - when: {freeboard_type: plain_B, length: "<=365"}
        value: b
        en: "{value:whole} mm is the tabular freeboard of a Type B ship with L = {length} (Table 28.2)."
        zh: "表列干舷 {value:whole} mm（B 型船舶，L = {length}，表 28.2）。"
      - when: {freeboard_type: B60, length: ">100 <=365"}
        value: b - 0.6 * (b - a)
        outcome: allowed
        cite: [Load Lines regulation 27(9), Load Lines regulation 28]
        en: "{value:whole} mm is the least tabular freeboard of a B-60 ship with L = {length}: Type B {b:whole} mm, less 60% of its difference from Type A {a:whole} mm, which is {0.6 * (b - a):whole} mm. She must be over 100 m and survive the flooding of one compartment."
        zh: "B-60 船舶的表列干舷最小为 {value:whole} mm（L = {length}）：B 型 {b:whole} mm，减去其与 A 型 {a:whole} mm 之差的 60%，即 {0.6 * (b - a):whole} mm。船长须大于 100 m，并满足一舱破损的要求。"
      - when: {freeboard_type: B100, length: ">100 <=365"}
        value: a
        outcome: allowed
        cite: [Load Lines regulation 27(10), Load Lines regulation 28]
        en: "{value:whole} mm, the Type A value, is the least tabular freeboard of a B-100 ship with L = {length}; Type B gives {b:whole} mm. She stays Type B, and must survive the flooding of two adjacent compartments."
        zh: "B-100 船舶的表列干舷最小为 {value:whole} mm，即 A 型数值（L = {length}）；B 型为 {b:whole} mm。该船仍属 B 型，并须满足相邻两舱破损的要求。"
      - when: {freeboard_type: B60|B100, length: "<=100"}
        value: b
        outcome: prohibited
        cite: [Load Lines regulation 27(8), Load Lines regulation 28]
        en: "No reduction is open to a ship of 100 m or less, so the Type B value of {value:whole} mm stands for L = {length}."
        zh: "船长不超过 100 m 的船舶不得折减，仍按 B 型表列干舷 {value:whole} mm（L = {length}）。"
      - when: {freeboard_type: increased_B, length: "<=200"}
        value: b + freeboard_increase(max(length, 108))
        confidence: one_source
        cite: [Load Lines regulation 27(6), Load Lines regulation 28]
        en: "{value:whole} mm is the tabular freeboard with portable hatch covers in position 1, for L = {length}: Type B {b:whole} mm plus {value - b:whole} mm from Table 27.1."
        zh: "位置 1 设活动舱盖时表列干舷为 {value:whole} mm（L = {length}）：B 型 {b:whole} mm，加表 27.1 的 {value - b:whole} mm。"
      - when: [{length: ">365"}, {freeboard_type: increased_B, length: ">200"}]
        id: flag
        confidence: one_source
        en: The flag Administration decides. The freeboard tables end at 365 m, and Table 27.1 at 200 m.
        zh: 由主管机关确定。干舷表只列到 365 m，表 27.1 只列到 200 m。
    notes:
      - {when: {freeboard_type: B, length: "<=100"}, cite: [Load Lines regulation 29], en: "Short superstructures add {short:whole} mm, giving {value + short:whole} mm.", zh: "上层建筑较短，增加 {short:whole} mm，得 {value + short:whole} mm。"}
      - {when: {freeboard_type: B, block_coefficient: ">0.68"}, cite: &block [Load Lines regulation 30], en: "The block coefficient multiplies it by (Cb + 0.68)/1.36, Cb at most 1.0, giving {(value + or(short, 0)) * factor:whole} mm.", zh: "方形系数修正：乘以 (Cb + 0.68)/1.36（Cb 最大取 1.0），得 {(value + or(short, 0)) * factor:whole} mm。"}
      - {when: {freeboard_type: A, block_coefficient: ">0.68"}, cite: *block, en: "The block coefficient multiplies it by (Cb + 0.68)/1.36, Cb at most 1.0, giving {value * factor:whole} mm.", zh: "方形系数修正：乘以 (Cb + 0.68)/1.36（Cb 最大取 1.0），得 {value * factor:whole} mm。"}
      - {when: {block_coefficient: "<=0.68"}, cite: *block, en: A block coefficient of 0.68 or less makes no change., zh: 方形系数不大于 0.68，不作修正。}
      - {when: {freeboard_type: B}, cite: &depth [Load Lines regulation 31], en: "Depth beyond L/15 adds {deeper:whole} mm, giving {(value + or(short, 0)) * or(factor, 1) + deeper:whole} mm.", zh: "型深超过 L/15 的部分增加 {deeper:whole} mm，得 {(value + or(short, 0)) * or(factor, 1) + deeper:whole} mm。"}
      - {when: {freeboard_type: A}, cite: *depth, en: "Depth beyond L/15 adds {deeper:whole} mm, giving {value * or(factor, 1) + deeper:whole} mm.", zh: "型深超过 L/15 的部分增加 {deeper:whole} mm，得 {value * or(factor, 1) + deeper:whole} mm。"}
      - {when: {ship_type: unpowered}, confidence: one_source, cite: [Load Lines regulation 27(14)], en: "An unmanned barge with only small gasketed openings may be given 25% less, here {value * 0.75:whole} mm before corrections.", zh: "只有小型衬垫密封开口的无人驳船可减少 25%，未计修正时为 {value * 0.75:whole} mm。"}
      - {cite: [Load Lines regulation 40], en: "This is not yet the summer freeboard: any correction of regulations 29 to 39 that is not made above remains, such as deck line, superstructures, sheer and bow height.", zh: 这还不是夏季干舷：第 29 至 39 条中上文未作的修正（如甲板线、上层建筑、舷弧和船首高度）仍须计入。}
    examples:
      - freeboard_type=A length=24/150.5/365/365.1 -> 200 / 1976 / 3433 / flag
      - freeboard_type=B length=150/200/365 -> 2315 / 3264 / 5303
      - freeboard_type=B60 length=100/100.1/190 -> prohibited / allowed / 2744
      - freeboard_type=increased_B length=200/200.1 -> 3622 / flag

  - id: block-coefficient-correction
    en: Correction for block coefficient
    zh: 方形系数修正
    cite: [Load Lines regulation 30]
    asked_by: [freeboard block correction]
    hinted_by: [block correction]
    unless_stated: [length]
    scope: *scope
    decimals: 3
    rules:
      - {when: {block_coefficient: ">0.68"}, value: "(min(block_coefficient, 1) + 0.68) / 1.36", outcome: required, en: "The freeboard is multiplied by {value}, which is (Cb + 0.68)/1.36 with Cb taken as at most 1.0.", zh: "干舷乘以 {value}，即 (Cb + 0.68)/1.36，Cb 最大取 1.0。"}
      - {when: {block_coefficient: "<=0.68"}, value: 1, outcome: not_required, en: "No correction is made at a block coefficient of 0.68 or less; above it the factor is (Cb + 0.68)/1.36.", zh: 方形系数不大于 0.68 时不作修正；大于时乘以 (Cb + 0.68)/1.36。}
    examples:
      - block_coefficient=0.68/0.85/1.1 -> not_required / 1.125 / 1.235

  - id: depth-correction
    en: Correction for depth
    zh: 型深修正
    cite: [Load Lines regulation 31]
    asked_by: [depth_correction, depth_correction freeboard]
    unless_stated: [freeboard_type, ship_type]
    covers: [length]
    scope: *scope
    rules:
      - {en: "Where the depth D exceeds L/15, the freeboard is increased by (D − L/15) R mm, with R = L/0.48 below 120 m and 250 from 120 m. A smaller depth earns no reduction unless an enclosed superstructure covers 0.6 L amidships or a trunk runs the whole length.", zh: 型深 D 大于 L/15 时，干舷增加 (D − L/15) R mm；船长小于 120 m 时 R = L/0.48，120 m 及以上时 R = 250。型深较小时不得减少，除非船中 0.6 L 有封闭上层建筑或凸形甲板贯通全长。}
    notes:
      - {en: "Here R = {min(length / 0.48, 250)}.", zh: "本船 R = {min(length / 0.48, 250)}。"}
      - {en: "The increase is {max(depth - length / 15, 0) * min(length / 0.48, 250):whole} mm.", zh: "增加 {max(depth - length / 15, 0) * min(length / 0.48, 250):whole} mm。"}

  - id: depth-reduction
    en: Reduction for a depth below L/15
    zh: 型深小于 L/15 时的折减
    cite: [Load Lines regulation 31(2)]
    asked_by: [depth_correction reduction, depth_correction freeboard reduction]
    covers: [length]
    scope: *scope
    rules:
      - {when: {superstructure_length: "<=0"}, outcome: prohibited, en: "No reduction is made for a depth below L/15 on a ship without superstructures. It takes an enclosed superstructure over 0.6 L amidships, or a trunk along the whole length.", zh: 没有上层建筑的船舶，型深小于 L/15 时不得折减。折减的条件是船中 0.6 L 有封闭上层建筑，或凸形甲板贯通全长。}
      - {when: {superstructure_length: ">0"}, id: conditional, en: "A depth below L/15 reduces the freeboard, at the rate R, only if an enclosed superstructure covers 0.6 L amidships or a trunk runs the whole length.", zh: 型深小于 L/15 时，只有船中 0.6 L 有封闭上层建筑或凸形甲板贯通全长，才可按同样的 R 折减。}
    examples:
      - superstructure_length=0/1 -> prohibited / conditional

  - id: least-freeboard
    en: Floor on the summer freeboard
    zh: 夏季干舷的下限
    cite: [Load Lines regulation 40(2)]
    asked_by: [freeboard floor]
    unless_stated: [length]
    covers: [opening, structure]
    scope: *scope
    rules:
      - {confidence: one_source, en: "After all corrections the summer freeboard is at least 50 mm, or 150 mm where hatch covers in position 1 do not meet regulation 16(1) to (5) or 26.", zh: 经各项修正后，夏季干舷不得小于 50 mm；位置 1 的舱口盖不符合第 16(1) 至 (5) 条或第 26 条的，不得小于 150 mm。}

  - id: barge-freeboard
    en: Freeboard of an unmanned barge
    zh: 无人驳船的干舷
    cite: [Load Lines regulation 27(14)]
    asked_by: [freeboard barge]
    unless_stated: [length]
    covers: [opening]
    scope: *scope
    rules:
      - {outcome: allowed, confidence: one_source, en: An unmanned barge with only small gasketed deck openings may be given a freeboard 25% less than that calculated., zh: 甲板上只有小型衬垫密封开口的无人驳船，干舷可比计算值减少 25%。}

  - id: reduced-freeboard
    en: Conditions for B-60 and B-100
    zh: B-60 和 B-100 的条件
    cite: [Load Lines regulation 27]
    asked_by: [freeboard reduced conditions, freeboard reduced definition, freeboard reduced demand, freeboard reduced length]
    unless_stated: [length]
    covers: [opening]
    rules:
      - {en: "B-60 takes off up to 60% of the difference between the Type B and Type A tables. It is open to a Type B ship over 100 m with adequate crew protection, freeing arrangements and hatch covers that survives the flooding of 1 compartment. B-100 takes off 100%, if she also meets regulation 26 as a Type A ship and survives the flooding of 2 adjacent compartments.", zh: B-60 最多可减去 B 型与 A 型表列值之差的 60%，条件是船长大于 100 m 的 B 型船舶，船员保护、排水装置和舱口盖均足够，并满足 1 舱破损。B-100 可减去 100%，还须像 A 型船舶一样满足第 26 条，并满足相邻 2 舱破损。}

  - id: freeboard-interpolation
    en: Lengths between the rows of the tables
    zh: 表列值之间的船长
    cite: [Load Lines regulation 28]
    asked_by: [freeboard interpolation]
    unless_stated: [length]
    covers: [length]
    rules:
      - {confidence: one_source, en: The freeboard for a length between whole metres is found by linear interpolation., zh: 船长介于整米之间时，干舷按线性内插求得。}

  - id: type-a-eligibility
    en: Whether a ship can be Type A
    zh: 能否按 A 型船舶核定
    cite: [Load Lines regulation 27]
    asked_by: [type_a yes_or_no, type_a freeboard yes_or_no]
    unless: [reduced]
    rules:
      - {when: {ship_type: dry_cargo|passenger|combination_carrier}, outcome: prohibited, en: "No: Type A is only for ships designed to carry nothing but liquids in bulk. She is Type B, which over 100 m may be reduced as B-60 or B-100.", zh: 不可以：A 型只适用于专为载运散装液体货物设计的船舶。该船属 B 型，船长大于 100 m 时可按 B-60 或 B-100 折减。}
      - {otherwise: true, outcome: allowed, en: "A ship designed only for liquids in bulk is Type A if her deck openings are small and gasketed and her cargo spaces have low permeability. Over 150 m she must also survive flooding.", zh: 专为载运散装液体货物设计、甲板开口小且有衬垫密封、货舱渗透率低的船舶属 A 型。船长大于 150 m 时还须满足破损要求。}

  - id: freeboard-type
    en: Type A or Type B
    zh: A 型与 B 型船舶的划分
    cite: [Load Lines regulation 27]
    asked_by: [type_question, freeboard freeboard_type definition]
    covers: [freeboard]
    rules:
      - en: Type A is a ship designed only for liquids in bulk, with small gasketed steel deck openings and cargo spaces of low permeability; over 150 m she must also survive flooding. Every other ship is Type B, including bulk carriers, container ships and passenger ships. Over 100 m, Type B may be reduced as B-60 or B-100.
        zh: A 型船舶是专为载运散装液体货物设计、甲板开口小且有钢质衬垫盖、货舱渗透率低的船舶，船长超过 150 m 时还须满足破损要求。其余均为 B 型，包括散货船、集装箱船和客船。船长超过 100 m 的 B 型船舶可按 B-60 或 B-100 折减。

  - id: seasonal-freeboard
    en: Winter and tropical freeboards
    zh: 冬季和热带干舷
    cite: [Load Lines regulation 40]
    asked_by: [freeboard winter, freeboard tropical]
    unless: [north_atlantic]
    scope: *scope
    let: &seasons {step: draught * 1000 / 48}
    rules:
      - {confidence: one_source, en: "The winter freeboard is the summer freeboard plus 1/48 of the summer draught, and the tropical freeboard is the summer freeboard less the same.", zh: 冬季干舷为夏季干舷加夏季吃水的 1/48，热带干舷为夏季干舷减去夏季吃水的 1/48。}
    notes:
      - {en: "For a draught of {draught} that is {step:whole} mm.", zh: "吃水 {draught} 时为 {step:whole} mm。"}
      - {en: "Winter is then {summer_freeboard + step:whole} mm and tropical {summer_freeboard - step:whole} mm.", zh: "冬季干舷 {summer_freeboard + step:whole} mm，热带干舷 {summer_freeboard - step:whole} mm。"}

  - id: winter-north-atlantic
    en: Winter North Atlantic freeboard
    zh: 北大西洋冬季干舷
    cite: [Load Lines regulation 40(6)]
    asked_by: [freeboard north_atlantic winter]
    scope: *scope
    let: *seasons
    unit: mm
    rules:
      - {when: {length: "<=100"}, value: 50, outcome: required, confidence: one_source, en: "The winter freeboard plus 50 mm, for a ship of not more than 100 m.", zh: 船长不超过 100 m 的船舶，为冬季干舷加 50 mm。}
      - {when: {length: ">100"}, value: 0, outcome: not_required, confidence: one_source, en: "The same as the winter freeboard, for a ship over 100 m; the extra 50 mm is only for shorter ships.", zh: 船长超过 100 m 的船舶与冬季干舷相同，50 mm 的增量只适用于更短的船舶。}
    notes:
      - {en: "That gives {summer_freeboard + step + value:whole} mm.", zh: "即 {summer_freeboard + step + value:whole} mm。"}
    examples:
      - length=100/100.1 -> 50 / 0

  - id: load-line-length
    en: Load-line length
    zh: 载重线船长的定义
    cite: [Load Lines regulation 3(1)]
    asked_by: [freeboard definition length]
    hinted_by: [load_line_length definition]
    rules:
      - {en: "L is 96% of the waterline at 85% of the least moulded depth, or the length from stem to rudder stock on that waterline if that is greater. It is not the length overall.", zh: L 取最小型深 85% 处水线总长的 96%，或该水线上自首柱前缘至舵杆中心线的长度，取其大者。它不是总长。}
