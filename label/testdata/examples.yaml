# Each example edits a label that gives no finding, and lists all the findings that then follow.
#   drop:  the blocks that start so are removed
#   add:   blocks put first, or with `after`, after the nutrition table; "title: " and the like give a type
#   each:  one example for each of these blocks
#   want:  risk types in order, with any snippet after a space
# ⏎ is a line break. Under `edition: 2025` the label starts from one that is clean under that edition.


# Folding and headings
- drop: [净含量]
  each: [净 含 量 ： 500 克, 净含量：５００ｍＬ, 净含量：500㎖, 【净含量】500g, 净含量500g, 净含量/Net Weight：500g, 净含量 NET WT 500g, 净含量（沥干前）：500g, 淨含量：500克, 净含⏎量：500g]
- {drop: [产品标准], each: [执行⏎标准：GB 17401, 执行标准GB 17401, 执行标准 GB 17401, 执行标准/Standard：GB 17401]}
- {drop: [品名], each: [⻝品名称：米饼, 产品名称 Product Name：米饼, 【品名】醋, 品名 米饼]}
- drop: [配料]
  each: [配料表 小麦粉, 配料/Ingredients：大米, 配料 Ingredients：大米, 原料：水, 原料与辅料：水, 主要原料：水, 成份：水, 食品配料：水, 产品成分：水, "ingredient: 大米、盐", 配 料 表 小 麦 粉, "INGREDIENTS: 大米"]
- drop: [配料]
  each: [精选配料用心烘焙, 配料表很干净, 致敏成分：花生, 有效成分：茶多酚, "致 敏 成 分 : 花 生", 精 选 配 料 用 心 烘 焙, 配料：____, 配料：见内包装, "Ingredients: rice, salt", "ingredient: Rice, salt", "ingredient: 配料：见内包装", "ingredient: 温馨提示：请勿食用干燥剂"]
  want: [missing_ingredient_list]
- {drop: [配料], add: [配料表, 大米、盐]}
- {drop: [配料], add: [配料表, 电话：400-000-0000], want: [missing_ingredient_list]}
- {drop: [生产商], each: [生产商名称：澜溪麦知食品有限公司, 生产商⏎澜溪麦知食品有限公司, 生产商名称及地址：澜溪麦知食品有限公司]}
- {drop: [配料], add: ["ingredient: 大米、盐⏎温馨提示：请勿食用干燥剂"]}
- {drop: [品名], add: [品名：⏎产品类型：膨化食品], want: [missing_product_name]}

# Net content
- drop: [净含量]
  each: [168g, 25g×8袋, 8×25g, 200g（25g×8）, (200+25)g, 规格：200克, 净重：200g, NET WT 200g, "NET CONTENTS: 200g", 500 mL, "title: 500毫升"]
  want: [format_net_content_heading]
- {drop: [净含量], each: [计量称重, 散装称重, 本品称重销售]}
- drop: [净含量]
  each: [规格：12袋, 规格：特级, "nutrition: 168g", 固形物：⏎168g, 食用方法：取⏎30g, 每杯含3.6g蛋白质, 沥干物：240g, 约168g, 168g 2%, PLANET WT 200g]
  want: [missing_net_content]
- {drop: [净含量], after: [168g], want: [missing_net_content]}
- {drop: [净含量], add: [固形物, 168g], want: [missing_net_content]}
- drop: [净含量]
  each: [净含量：500, 净含量：5斤, 净含量：2.5公斤, 净含量：12 OZ, 净含量：6枚, 净含量：五百克, 净含量：约600克, 净含量：≥500g, 净含量：500g左右, 净含量：720g±10g, 净含量：720±10g, 净含量：450-500克, 净含量：450克～500克, 净含量：约5×40克, 净含量：约500g（10个×50g）, 净含量：____, 净含量：见瓶身, 净含量：一袋⏎500g, 净含量：500gram]
  want: [format_net_content_pattern_unusual]
- drop: [净含量]
  each: [净含量：40克×5, 净含量：5×40克, 净含量：200克（5件）, 净含量：200克+赠25克, 净含量：（200+25）克, 净含量（200+25）克, 净含量：A产品100克, 净含量：25gx8, 净含量：⏎500g, 净含量：称重, 净含量：12 OZ (340g), 净含量：500g（约10个）, 净含量/规格：500g]
- {each: [净含量：见背面, 净含量：____]}
- {add: [净含量：5斤◎产地：浙江], want: [format_net_content_pattern_unusual 净含量：5斤]}
- {drop: [净含量], add: [净含量：, 5斤], want: [format_net_content_pattern_unusual 净含量：]}
- add: [净含量：5斤, 净含量：5斤, 净含量：6枚]
  want: [format_net_content_pattern_unusual 净含量：5斤, format_net_content_pattern_unusual 净含量：6枚]
- drop: [净含量]
  each: [净含量：1000g, 净含量：1500毫升, 净含量：0.5kg, 净含量：0.75L, "净含量：1,000g", 净含量：（900+100）克]
  want: [format_net_content_unit_threshold]
- {drop: [净含量], each: [净含量：999g, 净含量：1kg, 净含量：250mL×12, 净含量：1.5升]}
- drop: [净含量]
  each: [净含量：200g（25g×6）, 净含量：200克（6袋×25克）, 净含量：200g 规格：25g/袋×6袋, 净含量：1.5L（250mL×4）, 净含量：250mL 规格：250mL×12]
  want: [relationship_net_content_total_mismatch]
- drop: [净含量]
  each: [净含量：200g（25g×8）, 净含量：1kg（250g×4）, 净含量：100g（33.3g×3）, 净含量：225g（25g×8+25g）, 净含量：200g（A 25g×4，B 20g×4）, 净含量：400g（25g×8袋×2盒）]
- {drop: [净含量], add: [净含量：面饼+配料103克，面饼：82.5克]}

# Units
- drop: [净含量]
  add: [净含量：300ML, 每杯200mL]
  want: [format_unit_case_inconsistent 300ML, format_unit_symbol_nonstandard 300ML]
- {drop: [净含量], add: [净含量：300ml, 每杯200mL, 加50ml水], want: [format_unit_case_inconsistent 300ml]}
- drop: [净含量]
  add: [净含量：300ML, 每杯200Ml, 加50ml水]
  want: [format_unit_case_inconsistent 300ML, format_unit_case_inconsistent 200Ml, format_unit_symbol_nonstandard 300ML, format_unit_symbol_nonstandard 200Ml]
- drop: [净含量]
  add: [净含量：1.5Kg, 另有3KG装]
  want: [format_unit_case_inconsistent 3KG, format_unit_symbol_nonstandard 1.5Kg, format_unit_symbol_nonstandard 3KG]
- {drop: [净含量], add: [净含量：300ML], want: [format_unit_symbol_nonstandard]}
- {drop: [净含量], add: [净含量：300毫升, 每杯200mL]}
- {drop: [净含量], add: [净含量：65G], want: [format_unit_case_inconsistent 65G, format_unit_symbol_nonstandard]}
- {drop: [净含量], add: [净含量：25Gx8], want: [format_unit_case_inconsistent 25G, format_unit_symbol_nonstandard]}
- {drop: [净含量], add: [净含量：1L, 规格：1l], want: [format_unit_case_inconsistent 1l]}
- {each: [5G牧场, 批号：A0318L, 赠送8GB流量, 3MLP型号, ML]}
- {add: [每份含500KJ], want: [format_unit_case_inconsistent 500KJ, format_unit_symbol_nonstandard]}

# Name
- {drop: [品名], each: ["title: 白醋", "title: MINTO⏎薄荷糖"]}
- drop: [品名]
  each: ["title: MINTO", "title: 福", "title: 净含量：120g", "title: 【净含量】120克", "title: 500毫升", 品名：见正面, 品名：Rice Cracker, 海苔米饼]
  want: [missing_product_name]

# Producer and origin
- drop: [生产商]
  each: [分装商：澜溪麦知食品有限公司, 出品方：澜溪麦知食品有限公司, 澜溪麦知食品有限公司出品, 澜溪麦知食品有限公司荣誉出品, 澜溪麦知食品有限公司 制造, 本品由澜溪麦知食品有限公司生产⏎地址：稻香路18号, 澜溪麦知食品有限公司受托生产, 澜溪麦知食品有限公司, 麦知（澜溪）食品厂, 澜溪果蔬专业合作社, 本品由青屿溪见商贸有限公司委托澜溪麦知食品有限公司生产, 澜溪麦知食品有限公司受青屿溪见商贸有限公司委托生产]
- drop: [生产商]
  each: [地址：稻香路18号, 电话：400-000-0000, 产地：浙江澜溪, 经销商：澜溪麦知食品有限公司, 经销商：⏎澜溪麦知食品有限公司, 监制：澜溪麦知食品有限公司, 澜溪麦知食品有限公司监制, 生产商：见包装, 生产商：甲, 生产商：⏎生产地址：稻香路18号, 生产商：⏎生产商地址：稻香路18号, 经销商：澜溪麦知食品有限公司⏎生产日期：见封口, 经销商：澜溪麦知食品有限公司 生产地址：稻香路, 本品由本公司生产, "Manufacturer: Velmora NV"]
  want: [missing_manufacturer_info]
- drop: [生产商, 产品标准, 食品生产]
  add: [经销商：青屿溪见商贸有限公司]
  each: [原产国：丹麦, 原产国/地区：中国台湾, 原产国：香港, 产地：法国波尔多, 原产地：中国 澳门, 原产国：瓦努阿图]
- {drop: [生产商, 产品标准, 食品生产], add: [原产国：丹麦, 生产商：丹麦维摩拉食品公司], want: [missing_manufacturer_info]}
- drop: [生产商, 产品标准, 食品生产]
  add: [进口商：青屿溪见商贸有限公司]
  each: [原产国：____, 原产国：Denmark, 原料原产国：丹麦]
  want: [missing_country_of_origin]
- drop: [产品标准, 食品生产]
  each: [原产国：中国, 原产地区：福建省, 产地：内蒙古, 精选进口原料, 原料原产国：澳大利亚, 源自法国, 原产国：加拿大 分装商：澜溪麦知食品有限公司, 产地：中国地址：稻香路]
  want: [missing_standard_code, missing_production_license]

# Entrustment
- each: [受委托方：澜溪麦知食品有限公司, 被委托单位：澜溪麦知食品有限公司, 受托生产商：澜溪麦知食品有限公司, 受托方：澜溪麦知食品有限公司, 本品为委托加工, 委托生产, 食品添加剂：无⏎受托方：澜溪麦知食品有限公司, 委托方：⏎受托方：澜溪麦知食品有限公司, 经销商：青屿溪见商贸有限公司 受托方：澜溪麦知食品有限公司, 受⏎委托方：澜溪麦知食品有限公司, 委托方：见包装 受托方：澜溪麦知食品有限公司, 受委托加工, 委托方：⏎委托方地址：稻香路⏎受托方：澜溪麦知食品有限公司]
  want: [incomplete_entrust_relationship]
- {add: [本品为委托加工, 受托方：澜溪麦知食品有限公司], want: [incomplete_entrust_relationship 委托加工]}
- each: [委托方：青屿溪见商贸有限公司 受托方：澜溪麦知食品有限公司, 本品受青屿溪见商贸有限公司委托生产, 青屿溪见商贸有限公司委托澜溪麦知食品有限公司加工 委托加工, 非委托加工, 拒绝委托生产, 不委托加工, 无委托加工, 委托生产检验, 委托方：青屿溪见商贸有限公司, 提供OEM服务]
- {drop: [生产商], each: [委托方：青屿溪见商贸有限公司, 本品受青屿溪见商贸有限公司委托生产], want: [relationship_principal_without_producer]}
- {drop: [生产商], each: [委托方：青屿溪见商贸有限公司 产地：浙江澜溪, 委托方：青屿溪见商贸有限公司 受托方：澜溪麦知食品有限公司, 委托方：青屿溪见商贸有限公司 产地：中国⏎地址：稻香路]}
- drop: [生产商]
  each: [生产商：澜溪麦知食品有限公司（受委托）, 生产商：澜溪麦知食品有限公司 贴牌, 生产商：澜溪麦知食品有限公司 oem, 生产商：澜溪麦知食品有限公司⏎代加工, 分装商：澜溪麦知食品有限公司（被委托）]
  want: [entrusted_context_ambiguous]
- {add: [地址：稻香路 代工 贴牌], want: [entrusted_context_ambiguous 代工]}
- each: [地址：稻香路 现代工艺, 地址：稻香路 传统时代工匠, 地址：稻香路 现代加工技术, 地址：稻香路 拒绝代工、贴牌, 地址：稻香路 非OEM, 地址：稻香路 受托检验, 地址：稻香路 POEM, 电话：400 代工]

# Dates
- drop: [生产日期]
  each: [生产日期：2026-03-18, 生产日期：2026/3/8, 生产日期：2026.03.18, 生产日期：2026 03 18, 生产日期：20260318, 生产日期（年/月/日）：见瓶盖, 生产日期见瓶盖, 生产日期（见瓶盖）, 灌装日期：标于瓶颈, 生产日期：标于包装, 20260318 A12, "2026/03/18 08:15", 生产日期/批号：见包装封口处, 生产日期：见包装⏎封口处, 生产日期：日/月/年（见罐底）, 生产日期：（年/月/日）见瓶盖, 生产日期：2028年2月29日]
- drop: [生产日期]
  each: [生产日期：____, 生产日期：XXXX年XX月XX日, 批号：20260318, 始于1998年, 生产日期：年/月/日, 活动有效期：2026年12月31日, 优惠截止2026-12-31, "20269918"]
  want: [missing_production_date]
- drop: [保质期]
  each: [保质期：十二个月, 保质期：两年, 保质期：半年, 保质期：3周, 保质期：常温下45天, 保质期：9⏎个月, 保质期：长期, 保质期：见瓶盖, 有效期至：2027-03-18, BEST BEFORE 2027/03/18, 此日期前最佳：见罐底, 保质期12月]
- drop: [保质期]
  each: [请在保质期内食用, 保质期：____, 保质期：常温⏎45天, 保质期：12, 保质期：2027年12月, 活动有效期：30天, 保质期：48小时, 保质期十八个月, 保质期：XX个月⏎兑奖有效期至2027年6月30日]
  want: [missing_shelf_life]
- {drop: [生产日期, 保质期], each: [生产日期及保质期：见瓶盖, 生产日期、保质期见瓶盖]}
- {drop: [生产日期, 保质期], add: [生产日期：____⏎保质期：____], want: [missing_date_shelf_life]}
- drop: [生产日期]
  each: [生产日期：见包装, 生产日期：详见外包装, 生产日期：见包装袋。, 生产日期见标签, 生产日期：日/月/年（见包装）, 生产日期：见喷码, 生产日期：见包装（年/月/日）, 生产日期：见包装⏎请在保质期内食用]
  want: [format_date_pointer_vague]
- {drop: [生产日期], each: [生产日期：2026年2月29日, 生产日期：2026-13-01, 生产日期：20260431], want: [format_date_invalid]}
- drop: [品名, 保质期, 营养]
  each: [品名：老陈醋, 品名：加碘食用盐, 品名：味精, 品名：白砂糖（一级）, "title: 黄冰糖", 品名：米酒 酒精度：10%vol, 品名：白酒 52%VOL]
- drop: [品名, 保质期, 营养]
  each: [品名：苹果醋饮料, 品名：苹果醋, 品名：海盐饼干, 品名：无醇啤酒 0.0%vol]
  want: [missing_shelf_life, missing_nutrition_table]
- {drop: [品名, 保质期, 营养], add: [品名：啤酒 酒精度：≥3.1%vol], want: [missing_shelf_life]}
- {drop: [生产日期], each: [生产日期及厂家代码见瓶盖, 生产日期（年/月/日）及工厂代码：标示于背面]}

# Storage
- {drop: [贮存], each: [常温保存, 请冷藏保存, "-18℃以下贮存", 避光密封存放, 置于阴凉处, 通风干燥处, 避免阳光直射, 保存方法：冷冻, 保存于4℃以下, 冷藏于0-4℃, 请置于-18℃以下冷冻, 0℃～4℃保存]}
- {drop: [贮存], each: [贮存条件：____, 冷藏后风味更佳, 4℃冷藏后风味更佳], want: [missing_storage_condition]}

# Standards
- drop: [产品标准]
  each: [GB 19300, GB/T10782, GB/T 13738.2-2008, SB/T 10379, NY/T 705, LS/T 3212, QB/T 2686, GH/T 1011, SC/T 3202, DB33/T 9107, DBS 50/004, DB3301/T 12, Q/LXGM 0003S-2025, Q/LXGM0003S, Q/320102 LXGM 003S-2024, T/ABCD 008-2023, GB / T 10782, ＧＢ／Ｔ　３１１２１]
- drop: [产品标准]
  each: [执行标准：企业标准, 执行标准：国标, 执行标准：GB/T, 执行标准：GBT 20977, 执行标准：GB-22475, 执行标准：20977, 执行标准：GB/T 2O980, 执行标准：GB/T 209O0, 执行标准：Q/LXGM, 执行标准：ISO 22000, 执行标准：ISO/TS 22002, 执行标准：GB 123456, 执行标准：____, 执行标准：见包装]
  want: [format_standard_code_pattern_unusual]
- {each: [执行标准：见包装, 执行标准：____, 执行标准：GB 7718 GB 17401]}
- {add: [执行标准：国标], want: [format_standard_code_pattern_unusual 执行标准：国标]}
- drop: [产品标准]
  each: [本品符合GB 2760, GB/T 19001认证, 包装符合GB 4806.7-2016, GB 28050]
  want: [missing_standard_code]
- {drop: [产品标准], each: [执行标准：GB 7718, 执行标准：GB/T 22000-2006], want: [format_standard_code_not_product]}

# Licences
- drop: [食品生产]
  each: [SC10645011000117, SC12434017430075, SC11834020305037, SC11333019700024, SC11464010500015, SC12336098200173, SC10212011600523, SC10566080100126, SC 106 441602 00149, SC1064416⏎0200149, SC10644160200149 500, 生产许可证编号SC10644160200149, SC编号：SC10644160200149, 食品小作坊登记证编号：浙A0001, 小作坊核准证号 0001]
- drop: [食品生产]
  each: [SC12442011202449, SC11453282248002, SC12744030500626]
  want: [format_license_check_digit]
- drop: [食品生产]
  each: [SC13344160200149, SC10699160200149, SC30144160200149]
  want: [format_license_structure]
- drop: [食品生产]
  each: [DISCOUNT, SCAN ME, SC/T 3202, SC2026, SC2026 SUMMER SALE, "10644160200149", 食品经营许可证编号：JY13377010004215, 食品经营许可证：JY13377010004215]
  want: [missing_production_license]
- {add: [SC1064416020014], want: [format_license_code_pattern_unusual SC1064416020014]}
- {drop: [食品生产], add: [许可证号：SC1064416O200149], want: [format_license_code_pattern_unusual SC1064416O200149]}
- drop: [食品生产]
  each: [生产许可证编号：JY13377010004215, 生产许可证编号：10644160200149, 生产许可证：见包装, 生产许可证编号：SC2026]
  want: [format_license_code_pattern_unusual]
- {each: [生产许可证：见包装, 生产许可证：____]}
- drop: [食品生产]
  add: [QS3777 0104 0216]
  want: [format_license_code_pattern_unusual QS3777 0104 0216, format_license_qs_obsolete]
- drop: [食品生产]
  add: [生产许可证：QS377701040216]
  want: [format_license_code_pattern_unusual 生产许可证：QS377701040216, format_license_qs_obsolete QS377701040216]
- {add: [QS3777 0104 0216], want: [format_license_qs_obsolete]}
- {drop: [食品生产], add: [SC10644160200149SC10645011000117]}

# Barcodes
- {each: ["6936832529010", "6 951181 105326", 电话：⏎6936832529011, "69368325290111"]}
- {add: ["6 936832 529011"], want: [format_barcode_check_digit 6 936832 529011]}

# Nutrition
- drop: [营养]
  add: [营养成分表⏎项目⏎能量⏎蛋白质⏎脂肪⏎—反式脂肪（酸）⏎碳水化合物⏎钠]
  each:
    - 每100g⏎1941kJ⏎9.0g⏎18.0g⏎0g⏎66.0g⏎620mg⏎NRV%⏎23%⏎15%⏎30%⏎22%⏎31%
    - 每100g⏎1941kJ⏎18.0g⏎0g⏎66.0g⏎620mg⏎NRV%⏎23%⏎15%⏎30%⏎22%⏎31%  # An amount was lost.
    - 每100g⏎1941kJ⏎9.0g⏎18.0g⏎0g⏎66.0g⏎620mg⏎NRV%⏎23%⏎30%⏎22%⏎31%  # A percentage was lost.
- drop: [营养]
  add: [营养成分表⏎能量⏎蛋白质⏎脂肪⏎碳水化合物⏎钠]
  each: [1941kJ⏎9.0g⏎18.0g⏎66.0g⏎620mg⏎23%⏎15%⏎30%⏎22%⏎13%, 1941kJ 23%⏎9.0g 15%⏎18.0g 30%⏎66.0g 22%⏎620mg 13%]
  want: [relationship_nrv_mismatch]
- drop: [营养]
  add: [营养成分表⏎项目 能量 蛋白质 脂肪 碳水化合物 钠⏎每100g 1941kJ 9.0g 18.0g 66.0g 620mg⏎NRV% 23% 15% 30% 22% 13%]
  want: [relationship_nrv_mismatch 620mg]
- {drop: [营养], add: [营养成分表⏎能量⏎蛋白质⏎脂肪⏎碳水化合物⏎钠], want: [missing_core_nutrient]}
- drop: [营养]
  each: [营养成分表⏎项目 每100g NRV%⏎能量/Energy 1941 kJ 23%⏎蛋白质 9.0g 15%⏎脂肪 18.0g 30%⏎碳水化合物 66.0g 22%⏎钠 Sodium 620mg 31%, 营养成分表⏎项目 每100g NRV%⏎能量 | 1941kJ | 23%⏎蛋白质 | 9.0g | 15%⏎脂肪 | 18.0g | 30%⏎碳水化合物 | 66.0g | 22%⏎钠 | 620mg | 31%, 营养成分表项目每100gNRV%能量1941kJ23%蛋白质9.0g15%脂肪18.0g30%碳水化合物66.0g22%钠620mg31%, 营养成分表⏎项目⏎每100g⏎NRV%⏎能量⏎1941kJ⏎23%⏎蛋白质⏎9.0g⏎15%⏎脂肪⏎18.0g⏎30%⏎碳水化合物⏎66.0g⏎22%⏎钠⏎620mg⏎31%, 营养成分表⏎项目 每100g NRV%⏎能量 1941干焦 23%⏎蛋白质 9.0g 15%⏎脂肪 18.0g 30%⏎碳水化合物 66.0g 22%⏎钠 620mg 31%, 营养成分表⏎项目 每100g NRV%⏎能量 1941kJ 23%⏎蛋白质 9.0g 15%⏎脂肪 18.0g 30%⏎碳水化合物 “66.0g 22%⏎钠 620mg 31%, 营养成分表⏎项目 每100g NRV%⏎能量 1941千焦（kJ） 23%⏎蛋白质 9.0克(g) 15%⏎脂肪 18.0g 30%⏎碳水化合物 66.0g 22%⏎钠 620mg 31%, 营养成分表⏎项目 每100g NRV%⏎能量（kJ） 1941 23%⏎蛋白质 9.0g 15%⏎脂肪 18.0g 30%⏎碳水化合物 66.0g 22%⏎钠 620mg 31%, "营养成分表⏎项目 每100g NRV%⏎能量 1,941kJ(464kcal) 23%⏎蛋白质 9.0g 15%⏎脂肪 18.0g 30%⏎碳水化合物 66.0g 22%⏎钠 620mg 31%", 营养成分表⏎项目 每100g NRV%⏎能量 464kcal 23%⏎蛋白质 9.0g 15%⏎脂肪 18.0g 30%⏎碳水化合物 66.0g 22%⏎钠 620mg 31%, 营养成分表⏎项目 每100g NRV%⏎能量 1941kJ 23%⏎蛋白质 9.0g 2.7g 5%⏎脂肪 18.0g 30%⏎碳水化合物 66.0g 22%⏎钠 620mg 31%, 营养成分表⏎项目 每100g NRV%⏎能量 1941kJ 23%⏎蛋白质 ≥9.0g 99%⏎脂肪 18.0g 30%⏎碳水化合物 66.0g 22%⏎钠 620mg 31%, 营养成分表⏎项目 每100g NRV%⏎能量 1941kJ 23%⏎蛋白质 9.0g 15%⏎脂肪 18.0g 30%⏎碳水化合物 66.0g 22%⏎钠 0.6g 31%, 海苔米饼营养成分表⏎能量 1941kJ 23%⏎蛋白质 9.0g 15%⏎脂肪 18.0g 30%⏎碳水化合物 66.0g 22%⏎钠 620mg 31%, 营养成分表⏎项目 每100g NRV%⏎能量 1941kJ 23%⏎蛋白质 9.0g 15%⏎脂肪 18.0g 30%⏎碳水化合物 66.0g 22%⏎—饱和脂肪酸 4.0g 20%⏎反式脂肪酸 0g⏎一糖 5.0g⏎乳糖 0.22g⏎钠 620mg 31%, 营养成分表⏎项目 每100g NRV%⏎能量 1941kJ 23%⏎蛋白质 9.0g 15%⏎脂肪 18.0g 30%⏎碳水化合物 66.0g 22%⏎钠 620mg 31%⏎每100g含蛋白质0.22g]
- drop: [营养]
  each: [营养成分表⏎项目 每100g NRV%⏎能量 1941kJ 23%⏎蛋白质 9.0g 15%⏎脂肪 18.0g 30%⏎碳水化合物 66.0g 22%, 营养成分表⏎项目 每100g NRV%⏎能量 1941kJ 23%⏎蛋白质 9.0g 15%⏎饱和脂肪 4.0g 20%⏎碳水化合物 66.0g 22%⏎钠 620mg 31%, 营养成分表⏎项目 每100g NRV%⏎能量 1941kJ 23%⏎蛋白质 9.0g 15%⏎脂肪 18.0g 30%⏎碳水化合物 66.0g 22%⏎钠 ____, 营养成分表]
  want: [missing_core_nutrient]
- drop: [营养]
  each: [营养成分表⏎项目 每100g NRV%⏎能量 1941kJ 23%⏎蛋白质 9.0g 15%⏎脂肪 18.0g 30%⏎碳水化合物 66.0g 22%⏎钠 620.5mg 31%, 营养成分表⏎项目 每100g NRV%⏎能量 1941kJ 23%⏎蛋白质 9.04g 15%⏎脂肪 18.0g 30%⏎碳水化合物 66.0g 22%⏎钠 620mg 31%, 营养成分表⏎项目 每100g NRV%⏎能量 1941kJ 23%⏎蛋白质 9.0g 15%⏎脂肪 18.0g 30%⏎碳水化合物 66.0g 22%⏎钠 5mg 0%, 营养成分表⏎项目 每100g NRV%⏎能量 1941kJ 23%⏎蛋白质 9.0g 15%⏎脂肪 18.0g 30%⏎碳水化合物 66.0g 22%⏎反式脂肪酸 0.3g⏎钠 620mg 31%, 营养成分表⏎项目 每100g NRV%⏎能量 1941kJ 23%⏎蛋白质 9.0g 15%⏎脂肪 18.0g 30%⏎碳水化合物 66.0g 22%⏎一糖 0.5g⏎钠 620mg 31%]
  want: [format_nutrient_value]
- {drop: [营养], add: [营养成分表⏎项目 每份（30g） NRV%⏎能量 1941kJ 23%⏎蛋白质 9.0g 15%⏎脂肪 18.0g 30%⏎碳水化合物 66.0g 22%⏎钠 5mg 0%]}
- drop: [营养]
  each: [营养成分表⏎项目 每100g NRV%⏎能量 1941kJ 23%⏎蛋白质 9.0g 15%⏎脂肪 18.0g 30%⏎碳水化合物 66.0g 22%⏎钠 630mg 31%, 营养成分表⏎项目 每100g NRV%⏎能量 1941kJ 23%⏎蛋白质 9.0g 15%⏎脂肪 18.0g 30%⏎碳水化合物 66.0g 22%⏎钠 630mg 32%, 营养成分表⏎项目 每100g NRV%⏎能量 1941kJ 23%⏎蛋白质 9.0g 15%⏎脂肪 18.0g 30%⏎碳水化合物 66.0g 22%⏎钠 6400mg 320%, 营养成分表⏎项目 每100g NRV%⏎能量 1941kJ 23%⏎蛋白质 9.0g 15%⏎脂肪 18.0g 30%⏎碳水化合物 66.0g 22%⏎钠 620mg 31%⏎锌 3.30mg 22%, 营养成分表⏎项目 每100g NRV%⏎能量 1941kJ 23%⏎蛋白质 9.0g 15%⏎脂肪 18.0g 30%⏎碳水化合物 66.0g 22%⏎钠 620mg 31%⏎锌 3.30mg 30%, 营养成分表⏎项目 每100g NRV%⏎能量 1941kJ 23%⏎蛋白质 9.0g 15%⏎脂肪 18.0g 30%⏎碳水化合物 66.0g 22%⏎钠 620mg 31%⏎维生素A 400μgRE 50%]
- drop: [营养]
  each: [营养成分表⏎项目 每100g NRV%⏎能量 1941kJ 23%⏎蛋白质 9.0g 15%⏎脂肪 18.0g 30%⏎碳水化合物 66.0g 22%⏎钠 620mg 32%, 营养成分表⏎项目 每100g NRV%⏎能量 1941kJ 23%⏎蛋白质 9.0g 16%⏎脂肪 18.0g 30%⏎碳水化合物 66.0g 22%⏎钠 620mg 31%, 营养成分表⏎项目 每100g NRV%⏎能量 1941kJ 23%⏎蛋白质 9.0g 15%⏎脂肪 18.0g 30%⏎碳水化合物 66.0g 22%⏎钠 620mg 31%⏎铁 3.0mg 30%, 营养成分表⏎项目 每100g NRV%⏎能量 1941kJ 23%⏎蛋白质 9.0g 15%⏎脂肪 18.0g 30%⏎碳水化合物 66.0g 22%⏎钠 620mg 31%⏎维生素A 400μg RE 60%, 营养成分表⏎项目 每100g NRV%⏎能量 1941kJ 23%⏎蛋白质 9.0g 15%⏎脂肪 18.0g 30%⏎碳水化合物 66.0g 22%⏎钠 620mg 31%⏎胆固醇 30mg 20%, 营养成分表⏎项目 每100g NRV%⏎能量 1941kJ 23%⏎蛋白质 9.0g 15%⏎脂肪 18.0g 30%⏎碳水化合物 66.0g 22%⏎钠 620mg (32%)]
  want: [relationship_nrv_mismatch]
- drop: [营养]
  each: [营养成分表⏎项目 每100g NRV%⏎能量 2130kJ 25%⏎蛋白质 9.0g 15%⏎脂肪 18.0g 30%⏎碳水化合物 66.0g 22%⏎钠 620mg 31%, 营养成分表⏎项目 每100g NRV%⏎能量 2181kJ 26%⏎蛋白质 9.0g 15%⏎脂肪 18.0g 30%⏎碳水化合物 66.0g 22%⏎膳食纤维 30.0g 120%⏎钠 620mg 31%, 营养成分表⏎项目 每100g NRV%⏎能量 37kJ 0%⏎蛋白质 0g 0%⏎脂肪 0g 0%⏎碳水化合物 1.0g 0%⏎钠 0mg 0%]
- drop: [营养]
  each: [营养成分表⏎项目 每100g NRV%⏎能量 2140kJ 25%⏎蛋白质 9.0g 15%⏎脂肪 18.0g 30%⏎碳水化合物 66.0g 22%⏎钠 620mg 31%, 营养成分表⏎项目 每100g NRV%⏎能量 464kJ 6%⏎蛋白质 9.0g 15%⏎脂肪 18.0g 30%⏎碳水化合物 66.0g 22%⏎钠 620mg 31%]
  want: [relationship_energy_mismatch]
- drop: [营养, 配料]
  add: [配料：大米、赤藓糖醇, 营养成分表⏎项目 每100g NRV%⏎能量 1500kJ 18%⏎蛋白质 9.0g 15%⏎脂肪 18.0g 30%⏎碳水化合物 66.0g 22%⏎钠 620mg 31%]
- drop: [营养, 配料]
  add: [配料：大米、赤藓糖醇, 营养成分表⏎项目 每100g NRV%⏎能量 2520kJ 30%⏎蛋白质 9.0g 15%⏎脂肪 18.0g 30%⏎碳水化合物 66.0g 22%⏎钠 620mg 31%]
  want: [relationship_energy_mismatch]
- drop: [营养]
  add: [酒精度：12%vol, 营养成分表⏎项目 每100g NRV%⏎能量 2520kJ 30%⏎蛋白质 9.0g 15%⏎脂肪 18.0g 30%⏎碳水化合物 66.0g 22%⏎钠 620mg 31%]
- {drop: [配料], add: [配料：大米、部分氢化植物油], want: [missing_trans_fat]}
- {drop: [配料], each: [配料：大米、非氢化植物油, 配料：大米、氢氧化钙]}
- drop: [配料, 营养]
  add: [配料：氢化植物油, 营养成分表⏎项目 每100g NRV%⏎能量 1941kJ 23%⏎蛋白质 9.0g 15%⏎脂肪 18.0g 30%⏎碳水化合物 66.0g 22%⏎反式脂肪（酸） 0g⏎钠 620mg 31%]
- {drop: [品名, 配料, 营养], each: [品名：天然矿泉水 配料：水, 品名：龙井 配料：茶树鲜叶, 品名：花茶 配料：茉莉花茶（绿茶、茉莉花）。, 品名：钙片 配料：碳酸钙 保健食品]}
- drop: [品名, 配料, 营养]
  each: [品名：茶饮料 配料：水、绿茶, 品名：奶片 配料：乳粉 本品不是保健食品, 品名：米饼 配料：大米 详见营养成分表]
  want: [missing_nutrition_table]
- {drop: [配料], add: [配料：水，白砂糖、食品添加剂（柠檬酸，安赛蜜）、食用香精]}

# What only the 2025 editions ask for
- {each: [零添加, 不含防腐剂, 到期日：2030-01-01]}
- edition: "2025"
  each: [不添加蔗糖, 未添加, 零添加, 无添加, 0添加, 不使用香精, 未使用色素, 不含防腐剂, 无色素, 零香精, 0甜味剂, 不含任何食品添加剂]
  want: [format_no_additive_claim]
- {edition: "2025", each: [无糖, 0脂肪, 每100添加量, 含食品添加剂]}
- {edition: "2025", drop: [保质期到期日], want: [missing_expiry_date]}
- {edition: "2025", drop: [保质期到期日], add: [保质期到期日：____], want: [missing_expiry_date]}
- {edition: "2025", drop: [保质期到期日], each: [保质期至2026-12-17, 到期日：2026年12月19日, 最佳食用日期：见封口, 保质期：2026-12-18]}
- edition: "2025"
  drop: [保质期到期日]
  add: [到期日：2026-12-20]
  want: [relationship_expiry_date_mismatch 2026-12-20]
- edition: "2025"
  drop: [生产日期, 保质期]
  each: [生产日期：2027-08-31 保质期：6个月 到期日：2028-02-29, 生产日期：2027-04-01 保质期：一年半 到期日：2028-10-01, 生产日期：2027-04-01 保质期：常温7天，冷藏30天 到期日：2027-05-01, 保质期：6个月 到期日：2028-02-29, 保质期：180天 到期日：见封口]
- edition: "2025"
  drop: [生产日期, 保质期]
  add: [生产日期：2027-08-31 保质期：6个月 到期日：2028-03-02]
  want: [relationship_expiry_date_mismatch]
- edition: "2025"
  drop: [生产日期, 保质期]
  each: [保质期：5个月 到期日：2028-02-29, 到期日：2028-02-29]
  want: [missing_production_date]
- {edition: "2025", drop: [品名, 生产日期, 保质期], each: [品名：起泡葡萄酒 保质期：5年 批号：L01, 品名：黄酒 15%vol 保质期：3年 生产批号：L01]}
- {edition: "2025", drop: [品名, 保质期], add: [品名：低醇葡萄酒 7%vol]}
- {drop: [品名, 保质期], add: [品名：低醇葡萄酒 7%vol], want: [missing_shelf_life]}
- edition: "2025"
  drop: [配料]
  each: [配料：大米、小麦粉, 配料：大米、虾皮, 配料：大米、鳕鱼, 配料：大米、鸡蛋, 配料：大米、花生, 配料：大米、大豆蛋白, 配料：大米、大豆油, 配料：大米、全脂乳粉, 配料：大米、核桃仁]
  want: [missing_allergen_statement]
- edition: "2025"
  drop: [配料]
  each: [配料：大米、精炼大豆油, 配料：大米、大豆磷脂, 配料：大米、小麦淀粉, 配料：大米、麦芽糊精, 配料：大米、葡萄糖浆, 配料：大米、乳化剂, 配料：大米、乳酸, 配料：大米、荞麦, 配料：大米、豌豆蛋白]
- {edition: "2025", drop: [配料], add: [配料：大米、花生], each: [致敏物质提示：花生, 过敏者慎食, 本品含有花生制品, 含有麸质的谷物]}
- {edition: "2025", drop: [配料], add: [配料：大米、花生, 含有膳食纤维], want: [missing_allergen_statement]}
- {edition: "2025", drop: [品名, 配料], each: [品名：纯牛奶 配料：生牛乳, 品名：浓香型白酒 配料：水、高粱、小麦]}
- edition: "2025"
  drop: [营养]
  add: [营养成分表⏎项目 每100g NRV%⏎能量 1941kJ 23%⏎蛋白质 9.0g 15%⏎脂肪 18.0g 30%⏎碳水化合物 66.0g 22%⏎钠 620mg 31%]
  want: [missing_core_nutrient, missing_salt_oil_sugar_notice]
- {edition: "2025", after: [锌 3.30mg 22%], want: [relationship_nrv_mismatch]}
- {edition: "2025", after: [锌 3.30mg 30%, 胆固醇 30mg 20%]}
