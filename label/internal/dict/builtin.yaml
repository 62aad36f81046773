# The built-in dictionary of proviso label. Edit a copy and pass it with --dict.
# Width, case, spaces and Traditional forms do not matter in a keyword.
dict_version: proviso-1

matching:
  normalization:
    fullwidth_to_halfwidth: true
    collapse_whitespace: true
    lowercase_for_match: true

# The 13 core checks run unless they are set to false. A further check runs only if it is named here.
checks:
  missing_production_date: true
  missing_shelf_life: true
  missing_storage_condition: true
  missing_country_of_origin: true
  missing_nutrition_table: true
  missing_core_nutrient: true
  missing_trans_fat: true
  missing_expiry_date: true
  missing_allergen_statement: true
  missing_salt_oil_sugar_notice: true
  format_license_structure: true
  format_license_check_digit: true
  format_license_qs_obsolete: true
  format_standard_code_not_product: true
  format_net_content_heading: true
  format_net_content_unit_threshold: true
  format_unit_symbol_nonstandard: true
  format_date_pointer_vague: true
  format_date_invalid: true
  format_nutrient_value: true
  format_barcode_check_digit: true
  format_no_additive_claim: true
  relationship_net_content_total_mismatch: true
  relationship_principal_without_producer: true
  relationship_nrv_mismatch: true
  relationship_energy_mismatch: true
  relationship_expiry_date_mismatch: true

# Your own checks, for example:
#
# required_fields:
#   - risk_type: missing_hotline
#     headings: [电话, 热线]
#     description: {en: No telephone number was observed, zh: 未见联系电话}
# flagged_wording:
#   - risk_type: format_superlative_claim
#     keywords: [最佳, 顶级]
#     except: [最佳食用日期]
required_fields: []
flagged_wording: []

intents:
  # Headings. The longest keyword wins, so 受委托方 hides 委托方.
  product_name_intent: [产品名称, 食品名称, 商品名称, 品名]
  net_content_intent: [净含量, 净含量/规格, 净重, NET WT, NET WEIGHT, NET CONTENT, NET CONTENTS]
  pack_size_intent: [规格]
  ingredient_intent: [配料, 配料表, 原料, 主要原料, 原料与辅料, 原辅料, 成分, 成份, INGREDIENTS]
  producer_intent: [生产商, 生产者, 生产企业, 生产厂家, 生产厂商, 生产单位, 制造商, 制造者, 厂名, 厂名厂址, 出品商, 出品方, MANUFACTURER]
  repacker_intent: [分装商, 分装企业, 分装单位]
  importer_intent: [进口商]
  distributor_intent: [经销商, 经销者, 总经销, 总经销商, 代理商, 总代理, 总代理商]
  principal_party_intent: [委托方, 委托单位, 委托商, 委托企业, 委托人]
  entrusted_party_intent: [
    受委托方, 受委托单位, 受委托商, 受委托企业, 受委托生产商, 受委托生产企业, 受委托生产单位,
    被委托方, 被委托单位, 被委托商, 被委托企业, 被委托生产商, 被委托生产企业, 被委托生产单位,
    受托方, 受托单位, 受托商, 受托企业, 受托生产商, 受托生产企业, 受托生产单位, 受委托人, 被委托人]
  address_intent: [地址, 厂址]
  country_of_origin_intent: [原产国, 原产国/地区, 原产国或地区, 原产地区]
  place_intent: [产地, 原产地]
  production_date_intent: [生产日期, 制造日期, 包装日期, 灌装日期, 分装日期]
  # A keyword here heads a shelf life, unless it is also a production date or an expiry.
  date_shelf_life_intent: [保质期, 保质期限, 有效期]
  expiry_date_intent: [保质期到期日, 保质期至, 保质日期, 到期日, 到期日期, 有效期至, 最佳食用日期, 此日期前最佳, 此日期前食用最佳, BEST BEFORE]
  standard_code_intent: [产品标准代号, 产品标准号, 产品标准, 执行标准, 执行标准号, 标准代号, 标准号, 标准编号]
  license_intent: [生产许可证编号, 生产许可证号, 生产许可证, 许可证编号, 许可证号, SC编号]
  storage_intent: [贮存条件, 贮存方法, 贮藏条件, 贮藏方法, 储存条件, 储存方法, 储藏条件, 储藏方法, 保存方法, 保存条件]
  nutrition_intent: [营养成分表, 营养成分, 营养成份表, 营养成份]
  lot_intent: [批号]
  # These only end a value or hide a shorter keyword.
  other_heading_intent: [
    电话, 热线, 联系方式, 网址, 邮编, 食用方法, 饮用方法, 固形物, 固形物含量, 沥干物, 酒精度, 监制, 监制商, 商标持有人,
    致敏物质提示, 致敏原提示, 过敏原信息, 致敏成分,
    原料产地, 原料原产国, 原料原产地, 经营许可证, 经营许可证编号, 经营许可证号, 登记证编号, 活动有效期]
  # These end a value too, but the lines after them are no value of theirs.
  remark_heading_intent: [温馨提示, 注意事项, 产品类型, 产品类别, 质量等级, 过敏原提示, 致敏原信息, 传真]

  # What makes a keyword a heading.
  # No heading directly after another Chinese character, as in 有效成分：.
  never_after_chinese_terms: [原料, 成分, 成份, 有效期, 有效期至]
  heading_prefix_terms: [产品, 食品, 生产, 联系, 服务, 客服, 中国]
  heading_suffix_terms: [名称]
  # 生产日期及保质期： heads both fields.
  heading_joiner_terms: [及, 和, 与, 或, /, 、, "&"]
  pointer_terms: [见, 详见, 请见, 参见, 标于, 标注于, 标示于, 喷于, 喷码于, 喷印于, 打印于]
  table_header_terms: [项目, 每, 能量, 营养素参考值, NRV]

  # Quantities.
  sold_by_weight_terms: [计量称重, 散装称重, 称重销售]
  weighed_value_terms: [称重]
  hedge_before_terms: [约, 大约, 约为, 不少于, 不低于, 不小于, 不超过, 大于, 小于, 至少, ≥, ≧, ≤, ≦, ">", "<", ">=", "<=", ≈, "~", ±, "+/-", "+-"]
  hedge_after_terms: [左右, 上下, 以上, 以下, ±, "+/-", "+-"]
  range_terms: ["-", "~", 〜, 至, 到]
  count_terms: [袋, 包, 盒, 瓶, 罐, 听, 支, 条, 枚, 个, 片, 粒, 颗, 块, 杯, 桶, 根, 只, 件, 份, 箱, 小, 装, 入, 连, ℮]

  # Parties.
  organisation_terms: [公司, 厂, 合作社]
  not_organisation_terms: [本公司, 我公司, 该公司, 本厂, 我厂, 本工厂, 的工厂, 的公司, 自有工厂, 代工厂, 同一工厂, 出厂]
  making_terms: [出品, 制造, 生产, 分装]
  making_modifier_terms: [荣誉, 受托, 受委托]
  # 受…公司委托, and …公司委托…公司.
  entrust_verb_terms: [委托]
  entrust_passive_terms: [受]
  entrusted_party_strong_intent: [
    受委托生产, 委托生产, 委托加工,
    受委托方, 受委托单位, 受委托商, 受委托企业, 受委托生产商, 受委托生产企业, 受委托生产单位,
    被委托方, 被委托单位, 被委托商, 被委托企业, 被委托生产商, 被委托生产企业, 被委托生产单位,
    受托方, 受托单位, 受托商, 受托企业, 受托生产商, 受托生产企业, 受托生产单位, 受委托人, 被委托人]
  entrusted_party_weak_intent: [受委托, 被委托, 受托, 代工, 代加工, 贴牌, OEM]
  # 代工 is no word inside 现代工艺.
  not_entrust_terms: [现代, 时代, 古代, 当代, 近代, 年代, 历代, 世代, 代工艺, 代工匠, 代工业, 代工序]
  denial_terms: [非, 不, 无, 拒绝, 不是, 不做, 没有, 杜绝]
  testing_terms: [检验, 检测]
  # Beside the producer, repacker and address headings, these also put a weak word in context.
  producer_context_terms_for_entrust_weak: []

  # Origin.
  home_country_terms: [中国, 中华人民共和国, 中国大陆, CHINA, PRC, P.R.C, P.R.CHINA, MADE IN CHINA]
  home_region_terms: [
    北京, 天津, 河北, 山西, 内蒙古, 辽宁, 吉林, 黑龙江, 上海, 江苏, 浙江, 安徽, 福建, 江西, 山东, 河南, 湖北, 湖南,
    广东, 广西, 海南, 重庆, 四川, 贵州, 云南, 西藏, 陕西, 甘肃, 青海, 宁夏, 新疆, 国产]
  foreign_place_terms: [
    香港, 澳门, 台湾, 日本, 韩国, 大韩民国, 朝鲜, 蒙古国, 蒙古, 越南, 老挝, 柬埔寨, 泰国, 缅甸, 马来西亚, 新加坡, 印度尼西亚, 印尼, 菲律宾,
    文莱, 印度, 巴基斯坦, 孟加拉, 斯里兰卡, 尼泊尔, 阿富汗, 伊朗, 伊拉克, 土耳其, 以色列, 约旦, 黎巴嫩, 叙利亚, 沙特, 阿联酋, 阿拉伯联合酋长国,
    阿曼, 也门, 哈萨克斯坦, 乌兹别克斯坦, 吉尔吉斯斯坦, 塔吉克斯坦, 土库曼斯坦, 格鲁吉亚, 亚美尼亚, 阿塞拜疆,
    俄罗斯, 白俄罗斯, 乌克兰, 摩尔多瓦, 波兰, 捷克, 斯洛伐克, 匈牙利, 罗马尼亚, 保加利亚, 塞尔维亚, 克罗地亚, 斯洛文尼亚, 黑山共和国, 北马其顿,
    阿尔巴尼亚, 希腊, 塞浦路斯, 马耳他, 意大利, 西班牙, 葡萄牙, 法国, 德国, 奥地利, 瑞士, 比利时, 荷兰, 卢森堡, 英国, 苏格兰, 英格兰, 爱尔兰,
    丹麦, 挪威, 瑞典, 芬兰, 冰岛共和国, 冰岛, 爱沙尼亚, 拉脱维亚, 立陶宛, 欧盟,
    美国, 加拿大, 墨西哥, 古巴, 牙买加, 危地马拉, 洪都拉斯, 萨尔瓦多, 尼加拉瓜, 哥斯达黎加, 巴拿马, 多米尼加, 哥伦比亚, 委内瑞拉, 厄瓜多尔,
    秘鲁, 玻利维亚, 巴西, 巴拉圭, 乌拉圭, 阿根廷, 智利,
    埃及, 摩洛哥, 突尼斯, 阿尔及利亚, 苏丹, 埃塞俄比亚, 肯尼亚, 乌干达, 卢旺达, 坦桑尼亚, 加纳, 科特迪瓦, 尼日利亚, 喀麦隆, 塞内加尔, 赞比亚,
    津巴布韦, 莫桑比克, 马达加斯加, 毛里求斯, 纳米比亚, 南非, 澳大利亚, 澳洲, 新西兰, 斐济, 巴布亚新几内亚]

  # Dates and codes.
  # With 小时 here, 48小时 counts as a shelf life.
  hour_terms: []
  day_terms: [天, 日]
  week_terms: [周, 星期, 个星期]
  month_terms: [月, 个月]
  year_terms: [年]
  indefinite_terms: [长期]
  # These may stand before a pointer: 生产日期：日/月/年（见罐底）.
  date_order_terms: [年/月/日, 日/月/年, 月/日/年, 年月日, 日月年, 月日年, 年-月-日, 日-月-年, 年.月.日, 日.月.年]
  # A date after one of these on its line is not the food's.
  promotion_terms: [活动, 促销, 优惠, 兑奖, 兑换, 抽奖, 券]
  license_prefix_terms: [SC]

  # A name printed without a heading, in plain text and OCR output: how a food's name ends, and what marks a slogan.
  food_name_terms: [
    饼, 饼干, 曲奇, 威化, 糕, 酥, 卷, 派, 挞, 面包, 吐司, 麻花, 锅巴, 沙琪玛, 萨其马, 月饼, 粽, 粽子, 汤圆, 水饺, 饺子, 馄饨, 包子, 馒头, 点心,
    糖, 糖果, 巧克力, 果冻, 布丁, 蜜, 蜜饯, 果脯, 脯, 干, 片, 条, 丝, 丁, 粒, 块, 棒, 球, 丸, 脆, 羹, 糊, 粥, 膏, 酱, 泥,
    米, 面, 粉, 麦, 饭, 线, 豆, 仁, 果, 籽, 瓜子, 花生, 核桃, 松子, 栗, 枣, 梅, 莓, 桃, 杏, 枸杞, 桂圆, 莲子, 山楂, 芝麻,
    奶, 乳, 酪, 芝士, 冰淇淋, 冰激凌, 雪糕, 茶, 咖啡, 饮料, 饮品, 汁, 露, 浆, 水, 可乐, 酒, 白兰地, 威士忌, 伏特加, 醪糟, 酒酿,
    龙井, 普洱, 铁观音, 碧螺春, 大红袍, 毛尖, 毛峰, 油, 醋, 盐, 味精, 鸡精, 生抽, 老抽, 调味料, 调料, 底料, 蘸料, 豉, 椒,
    肉, 肉松, 肠, 火腿, 培根, 鸡, 鸭, 鹅, 爪, 翅, 脖, 排, 蛋, 鱼, 虾, 贝, 海带, 海苔, 紫菜, 菜, 笋, 菇, 菌, 木耳, 银耳, 豆腐, 腐竹, 面筋, 皮, 罐头, 汤]
  not_food_name_terms: [无糖, 低糖, 零糖, 0糖, 蔗糖, 减糖, 少糖, 控糖, 含糖, 低盐, 减盐, 少盐, 低油, 减油, 少油, 香脆, 酥脆, 松脆, 效果, 全球, 热线, 生产线, 照片, 配方, 工艺, 风味, 口味, 系列, 认证, 食品]
  slogan_terms: [
    的, 了, 你, 您, 我, 更, 最, 请, 让, 吃, 喝, 只, 不, 来自, 源自, 精选, 甄选, 严选, 优选, 选用, 采用, 添加, 富含, 含有, 用心, 匠心, 传承,
    享受, 美味, 新品, 上市, 扫码, 图片, 仅供, 参考, 专注, 品质, 健康, 安心, 放心, 正面, 背面, 标签, 包装, 设计, 欢迎, 就是, 适合, 搭配]

  # The rest serves the further checks only.
  net_content_name_terms: [净含量]
  vague_pointer_terms: [见, 详见, 请见, 参见]
  vague_place_terms: [包装, 外包装, 包装袋, 标签, 喷码]
  # After a line break, these carry a pointer on to a place: 见包装⏎封口处.
  place_part_terms: [封, 底, 顶, 背, 侧, 正, 上, 下, 左, 右, 处, 袋, 盒, 瓶, 罐, 喷码, 打码, 边]
  storage_phrase_terms: [阴凉, 干燥处, 避免阳光, 避免日光, 避免日晒]
  alcohol_unit_terms: ["%vol", "%(vol)", "%(v/v)"]
  alcohol_ingredient_terms: [酒精]
  wine_terms: [葡萄酒]
  spirit_terms: [白酒, 烧酒, 蒸馏酒, 白兰地, 威士忌, 伏特加, 朗姆酒, 金酒]
  # How the name of an exempt food ends (GB 7718-2011 4.3.1, GB 28050-2011 7).
  staple_name_terms: [醋, 盐, 味精, 白砂糖, 绵白糖, 冰糖, 红糖]
  not_staple_name_terms: [果醋]
  water_name_terms: [饮用水, 矿泉水, 纯净水, 天然水]
  health_food_terms: [保健食品]
  tea_terms: [茶]
  hydrogenated_terms: [氢化]
  not_hydrogenated_terms: [非, 未, 未经, 不含, 无]
  polyol_terms: [糖醇]
  # What may stand before a row's name. OCR reads the dash of —糖 as 一.
  row_lead_terms: [其中, 一]
  per_terms: [每]
  salt_oil_sugar_notice_terms: [儿童青少年应避免过量摄入盐油糖]
  # The eight groups of GB 7718-2025 4.12.
  allergen_terms: [
    麸质, 小麦, 黑麦, 大麦, 燕麦, 全麦, 麦芽, 麦片, 麦麸, 麦仁, 青稞, 面粉, 面筋, 谷朊粉, 面包糠,
    甲壳, 虾, 蟹, 鱼, 蛋, 花生, 大豆, 黄豆, 黑豆, 豆腐, 豆浆, 豆奶, 豆乳, 豆豉, 豆粕, 腐竹, 腐乳,
    乳, 奶, 黄油, 干酪, 芝士, 酪蛋白, 坚果, 核桃, 杏仁, 扁桃仁, 巴旦木, 腰果, 榛子, 榛仁, 开心果, 碧根果, 夏威夷果, 松子, 松仁, 板栗, 栗子]
  # Exempt forms (D.4), and words that only look like an allergen.
  not_allergen_terms: [
    精炼大豆油, 一级大豆油, 精炼花生油, 大豆色拉油, 大豆磷脂, 大豆卵磷脂, 小麦淀粉, 小麦糊精, 麦芽糊精, 麦芽糖, 麦芽酚, 荞麦,
    蛋白, 蛋氨酸, 乳酸, 乳化, 乳杆菌, 乳球菌, 乳双歧, 乳亚种, 乳木果, 半乳, 椰乳, 椰奶, 鱿鱼, 墨鱼, 章鱼, 鲍鱼, 鱼腥草]
  allergen_statement_terms: [致敏, 过敏]
  contains_terms: [含有]
  license_category_terms: [
    "101", "102", "103", "104", "105", "106", "107", "108", "109", "110", "111", "112", "113", "114", "115", "116",
    "117", "118", "119", "120", "121", "122", "123", "124", "125", "126", "127", "128", "129", "130", "131", "132",
    "201", "202", "203"]
  license_province_terms: [
    "11", "12", "13", "14", "15", "21", "22", "23", "31", "32", "33", "34", "35", "36", "37", "41", "42", "43", "44", "45", "46",
    "50", "51", "52", "53", "54", "61", "62", "63", "64", "65", "66"]

# Python's syntax. A match never starts or ends inside a Latin word or a number.
regex:
  standard_code:
    - '(?i)GB(?:/T)?\s*\d{3,5}(?:\.\d+)?(?:-\d{4})?'                       # GB 19300, GB/T 13738.2-2008
    - '(?i)[A-Z]{2}/T\s*\d{3,5}(?:\.\d+)?(?:-\d{4})?'                      # SB/T 10379
    - '(?i)DB\s*(?:\d{2,4}/T?|S\s*\d\d/)\s*\d+(?:\.\d+)?(?:-\d{4})?'       # DB33/T 9107, DBS 50/004
    - '(?i)Q/(?:[A-Z0-9]*[A-Z][A-Z0-9]*\s*|\d+\s)\d+(?:\.\d+)?(?:\s*S)?(?:-\d{4})?'  # Q/LXGM 0003S-2025
    - '(?i)Q/\d+\s[A-Z]+\s*\d+(?:\s*S)?(?:-\d{4})?'                        # Q/320102 LXGM 003S
    - '(?i)T/[A-Z][A-Z0-9]*\s*\d+(?:\.\d+)?(?:-\d{4})?'                    # T/ABCD 008-2023
  general_standard_code: ['(?i)GB(?:/T)?\s*(?:276[0-3]|4806|7718|1488[01]|19001|19630|22000|24001|27341|28050|29921)']
  sc_code: ['(?i)SC\d{14}']
  qs_code: ['(?i)QS:?(?:\s*\d){12}']
  small_workshop: ['(?s)小作坊.{0,6}(?:登记|核准|备案)']
  net_content_value: ['(?i)(?:\d+(?:,\d{3})*(?:\.\d+)?|\(\d+(?:\.\d+)?\+\d+(?:\.\d+)?\))\s*(?:kg|mg|ml|g|l|千克|毫克|毫升|克|升)']
  net_content_multi:
    - '(?i)\d+(?:\.\d+)?\s*(?:kg|mg|ml|g|l|千克|毫克|毫升|克|升)(?:/\p{Han})?(?:\s*[x×✕*]\s*\d+小?[袋包盒瓶罐听支条枚个片粒杯桶]?)+'  # 25g×8袋
    - '(?i)(?:\d+\p{Han}{0,2}\s*[x×✕*]\s*)+\d+(?:\.\d+)?\s*(?:kg|mg|ml|g|l|千克|毫克|毫升|克|升)'                               # 5×40克
  date_ymd_numeric: ['(?:19|20)\d\d(?:[-/.]\d\d?[-/.]\d\d?| \d\d \d\d|\d{4})']
  date_ymd_cn: ['\d{4}年\d\d?月\d\d?日?']
  # The spellings of millilitre and litre that are compared.
  unit_ml_upper: ['M[Ll]']
  unit_ml_mixed: ['mL']
  unit_ml_lower: ['ml']
  unit_l_upper: ['L']
  unit_l_lower: ['l']
  storage_phrase:
    - '(?:常温|室温|低温|冷藏|冷冻|避光|密封|干燥|通风|℃|度|以下)[^,;。:]{0,4}(?:保存|贮存|储存|存放|贮藏|储藏)'
    - '(?:保存|贮存|储存|存放|贮藏|储藏)[于在][^,;。:]{0,10}(?:常温|室温|低温|冷藏|冷冻|冰箱|℃|以下)'
    - '(?:冷藏|冷冻)于[^,;。:]{0,8}℃|℃(?:以下)?(?:冷藏|冷冻)\b'
  no_additive_claim:
    - '[不未零无0]添加|[不未]使用'
    - '(?:不含有?|[无零0])(?:任何)?(?:人工|人造|化学)?(?:合成)?(?:食品|食用)?(?:防腐剂|色素|香精|甜味剂|添加剂)'

thresholds:
  entrust_weak_trigger_max_count: 99
  producer_context_keyword_min_hits_for_weak_entrust: 1
  # Letters and digits after SC: the fewest that make a token, and the number up to which groups are joined.
  license_token_min_length: 10
  license_code_length: 14
  # How many times taller than the usual line a title is.
  title_height_ratio: 1.3
  # Alcohol, in % by volume.
  shelf_life_exempt_alcohol: 10
  nutrition_exempt_alcohol: 0.5
  production_date_exempt_months: 6
  net_content_total_tolerance_percent: 0.5
  nrv_tolerance_points: 0.5
  energy_tolerance_kj: 20
  energy_tolerance_percent: 10
  expiry_tolerance_days: 1

# Symbols are the standard spellings, the best first. Size is in grams, millilitres or kilojoules.
# A net content is at least `from` and less than `below` in its unit (GB 7718-2011 4.1.5.3).
units:
  - {symbols: [mL, ml], names: [毫升], measures: volume, size: 1, below: 1000}
  - {symbols: [L, l], names: [升], measures: volume, size: 1000, from: 1}
  - {symbols: [g], names: [克], measures: mass, size: 1, below: 1000}
  - {symbols: [kg], names: [千克], measures: mass, size: 1000, from: 1}
  - {symbols: [mg], names: [毫克], measures: mass, size: 0.001}
  - {names: [μg, ug, 微克], measures: mass, size: 0.000001}
  - {symbols: [kJ], names: [千焦, 干焦], measures: energy, size: 1}  # OCR reads 千 as 干.

# GB 28050-2011 and GB 28050-2025, tables 1 and A.1. Without a step, the last printed digit serves as one.
nutrients:
  - {id: energy, names: [能量], unit: kJ, required_from: "2011", step: 1, zero_limit: 17, nrv: 8400}
  - {id: protein, names: [蛋白质], unit: g, required_from: "2011", step: 0.1, zero_limit: 0.5, nrv: 60, kj_per_unit: 17}
  - {id: fat, names: [脂肪, 总脂肪], unit: g, required_from: "2011", step: 0.1, zero_limit: 0.5, nrv: 60, kj_per_unit: 37}
  - {id: saturated_fat, names: [饱和脂肪, 饱和脂肪酸], unit: g, required_from: "2025", step: 0.1, zero_limit: 0.1, nrv: 20}
  - {id: trans_fat, names: [反式脂肪, 反式脂肪酸], unit: g, step: 0.1, zero_limit: 0.3}
  - {id: carbohydrate, names: [碳水化合物], unit: g, required_from: "2011", step: 0.1, zero_limit: 0.5, nrv: 300, kj_per_unit: 17}
  - {id: sugar, names: [糖, 总糖], unit: g, required_from: "2025", step: 0.1, zero_limit: 0.5}
  - {id: fibre, names: [膳食纤维, 总膳食纤维], unit: g, step: 0.1, zero_limit: 0.5, nrv: 25, kj_per_unit: 8}
  - {id: sodium, names: [钠], unit: mg, required_from: "2011", step: 1, zero_limit: 5, nrv: 2000}
  - {id: calcium, names: [钙], unit: mg, step: 1, zero_limit: 8, nrv: 800}
  - {id: iron, names: [铁], unit: mg, nrv: 15}
  - {id: potassium, names: [钾], unit: mg, nrv: 2000}
  - {id: phosphorus, names: [磷], unit: mg, nrv: 700}
  - {id: magnesium, names: [镁], unit: mg, nrv: 300}
  - {id: vitamin_a, names: [维生素A], unit: μg, nrv: 800}
  - {id: vitamin_c, names: [维生素C], unit: mg, nrv: 100}
  - {id: vitamin_e, names: [维生素E], unit: mg, nrv: 14}
  - {id: vitamin_d, names: [维生素D], unit: μg, nrv: 5, nrv_2025: 10}
  - {id: zinc, names: [锌], unit: mg, nrv: 15, nrv_2025: 11}
  - {id: iodine, names: [碘], unit: μg, nrv: 150, nrv_2025: 120}
  - {id: selenium, names: [硒], unit: μg, nrv: 50, nrv_2025: 60}
  - {id: copper, names: [铜], unit: mg, nrv: 1.5, nrv_2025: 0.8}
  - {id: biotin, names: [生物素], unit: μg, nrv: 30, nrv_2025: 40}
  - {id: choline, names: [胆碱], unit: mg, nrv: 450, nrv_2025: 500}
  - {id: cholesterol, names: [胆固醇], unit: mg, nrv: 300, nrv_2025: 0}
  # Rows that are not checked, named so that they are not taken for one that is.
  - id: other
    unit: g
    names: [乳糖, 蔗糖, 果糖, 葡萄糖, 添加糖, 低聚果糖, 低聚半乳糖, 糖醇, 不饱和脂肪, 不饱和脂肪酸, 单不饱和脂肪, 单不饱和脂肪酸,
      多不饱和脂肪, 多不饱和脂肪酸, 可溶性膳食纤维, 不可溶性膳食纤维]
