# The Chinese vocabulary, in Simplified characters; Traditional text is folded to
# match it. "{a|b|}" stands for a, b or nothing, and must be quoted. The longest
# phrase at a place wins and has only the roles under which it is listed itself.
# Each change needs a case in examples.txt.

units:
  minute: [分钟]
  hour: [小时, 钟头, 工作小时]
  day: [天, 日, "{日历|自然|公历}{天|日}", "{日|天}期{限|间|满}", 昼夜]
  business_day: ["{工作|营业|交易}日", 工作天, "工作日期{限|间|满}"]
  week: [周, 星期]
  month: [月, 自然月]
  year: [年, 周年]

roles:
  numeral: [零, 〇, 一, 二, 两, 三, 四, 五, 六, 七, 八, 九, 十, 百, 千, 廿, 卅, 几, 壹, 贰, 叁, 肆, 伍, 陆, 柒, 捌, 玖, 拾, 佰, 仟, 半]
  # Between the number and the unit.
  qualifier: [个, 整, 法定, 银行]
  # Marks that stand for a number to be filled in, besides a line or a gap.
  blank: [×, x, xx, /, □, ○, …, ﹍, ＿, 某, 几]
  # A number after them is a day of the month or a rate.
  calendar: ["{每|当|次|本|下|上|该|同|翌}{月|年|个月|季度|一年|周}", 每, "每{逾期|延误|延期|迟延|拖延|延迟|超过|推迟|提前|隔|满|停工}", 月底, 月初, 首月]
  within: [内, 以内, 之内, 为限]
  after: [后, 之后, 以后, 起, "{之日|当日|次日|之时|之次日|当天|日期}{起|后|开始}", "{之日|次日}起{算|计算}", 起算, 之日]
  before: [前, 之前, 以前, 之日前, 日期前]
  advance: [提前, 提早]
  at_least: [至少, 最少, 不少于, 不得少于, 不低于, 不应少于]
  at_most: ["不{|得|能|应|可}{超过|超出|多于}", 最长, 最多]
  latest: ["不{|得|应}{迟于|晚于}", 最迟, 最晚, 至迟]
  # They lead to the time that a default or hindrance must last.
  beyond: [超过, 超出, 满, 达, 达到, 逾, 持续, 连续, 累计, 长达, 超]
  upwards: [以上, 或以上, 及以上]
  # Between the period and its limiting words.
  filler: [的, 期限, 时间, 期间, 时限, 第, 约]
  # They mark a period as one that was stated before.
  anaphor: [前述, 上述, 该, 此, 这, 前款, 该等]
  look_back: [近, 最近, 过去]
  # Names of a period in which someone must act.
  window: ["{冷静|宽限|异议|整改|犹豫|答复|检验|验收|催告|补救|搬迁|宽展|付款|审核|审批|审查|索赔|通知|响应|回复|支付|备案|修复|维修|到场|提交|交付|交货}{期|期限|时限|时间}"]
  # They make a period the length of a term, warranty or restraint.
  keep: [保修, 质保, 保质, 三包, 包修, 包换, 有效, 有效期, 保密, 保存, 保管期, 保留, 竞业, 保修期, 质保期, 租赁期限, 租期, 合同期限, 缺陷责任期, 免费, 试用期, 工期, 服务期]

  # Limits with no number.
  vague: [及时, 立即, 即时, 尽快, 当场, 立刻, 即刻, 马上, 迅速, 从速, 尽早, 尽速, 第一时间, 毫不迟延, 毫不延迟, 不迟延, "合理{|的}{期限|时间|期间|时限}", "最短{|的}时间"]
  # What takes effect of itself, so that 立即 limits nobody.
  self_acting: [生效, 失效, 到期, 终止, 解除, 性, 的, 结清, 通讯, 通信, 率]

  party:
    - "{甲|乙|丙|丁|双|对|各|买|卖|供|需|违约|守约|另一|一|任何一|任一|甲乙双|受让|转让|出让|接收|披露}方"
    - "{发包|承包|分包|监理|出租|承租|出卖|买受|委托|受托|承揽|定作|设计|勘察|咨询|抵押|抵押权|借款|贷款|保证|保管|存货|托运|承运|收货|居间|供货|采购|供热|用热|供电|用电|供水|用水|供气|用气|保险|被保险|投保|发包|寄存|经纪|拍卖}{人|方}"
    - "{工程师|总监理工程师|项目经理|当事人|合同当事人|合同一方当事人|一方当事人|业主|经营者|消费者|旅游者|旅行社|出境社|用人单位|劳动者|承包商|分包商|供应商|雇主|用户|客户|甲方代表|乙方代表|建设单位|施工单位}"
  modal: [应, 应当, 应该, 须, 必须, 需, 需要, 要, 务必, 负责, 承诺, 保证, 均应, 也应, 还应]
  permit: [有权, 可, 可以, 均可, 均有权]
  demand: [要求, 催告, 责令, 指示, 通知]
  advise: [宜, 尽量, 力争, 争取, 尽力, 努力, 尽可能, "尽{最大|合理}努力"]
  # They open the phrase that says when.
  opener: [在, 于, 自, 从, 经, 待]
  receive: [收到, 接到, 接获, 收悉, 知道, 得知, 获悉, 知悉, 接]
  occur: [发现, 发生, 出现, 遇到, 遇有, 遇, 如遇, 如有, 变更, 变化, 变动]
  inform: [通知, 告知, 提出, 申请, 报告, 提交, 书面, 协商, 预约, 公告]

  condition: [如, 如果, 若, 一旦, 倘若, 假如, 如遇, 如有, 凡, 当]
  condition_end: [的, 时, 的话, 情况下, 者]
  then: [则, 即, 均, 将, 就, 那么]
  conjunction: [并, 且, 并且, 或, 或者, 同时, 而, 又, 也, 仍, 仍然, 还, 但, 但是, 亦]
  not: [未, 未能, 未予, 不, 不予, 没有, 无, 拒绝, 拒不, 不能, 无法, 尚未, 怠于, 既不, 既未, 未按, 不按, 未经]
  # They refer to a period without restating it.
  late:
    - "{逾期|过期|超期|到期|期满|届满|届时|按时|按期|如期|迟延|延迟|超时|逾时}"
    - "{约定|规定|上述|前述|该|此|指定}{|的}{期限|时间|期间|时限}"
    - "{期限|期间}届满"
  # States of default whose length is counted.
  delay: [逾期, 迟延, 延迟, 延误, 拖欠, 拖延, 欠缴, 欠付, 欠交, 延期, 停工, 暂停, 中止, 中断, 停业, 闲置, 空置, 超期, 欠费, 撂荒, 抛荒, 不可抗力]
  otherwise: [否则, 不然]
  deem: [视为, 视同, 视作, 被视为, 推定, 默认, 即为, 认定为]
  # The loss of a right, in words that mean it wherever they stand.
  forfeit: [丧失, 放弃, 无权, 弃权, 作废, 不予受理, 不再受理, 不再享有]
  # Words that mean it where they follow a default.
  loss: [失效, 失去, "不{再|予}{受理|承担|享有|认可|支付|补偿|赔偿|调整|顺延|退还|退换|退|保留|负责|考虑|接受|承认|返还|办理}", "不得{再|再行|以此}", "不承担{|任何}{责任|赔偿}", 概不, 免除, 免责, 先决条件, 无效, 自动解除, 自动终止]
  # Deeming them loses nothing.
  mild: [违约, 根本违约, 送达, 已送达]
  # What follows a default short of loss.
  remedy: [违约金, 违约责任, 解除, 终止, 赔偿, 承担, 利息, 滞纳金, 顺延, 损失, 责任, 仲裁, 起诉, 诉讼]
  # Acts whose omission is silence.
  reply: [答复, 回复, 异议, 确认, 提出, 批准, 审批, 审核, 批复, 意见, 通知, 验收, 表示, 签认, 回应]
  proviso: [但, 但是, 除非, 除, 除外]
  cite: [第]
  # Words that would otherwise be taken for a part of them.
  plain:
    - "{日期|日常|日后|年度|年限|年龄|月份|月度|周期|周边|周围|周转|天然|天气|天数|当日|次日|当天|月租|年租|周岁|日平均|日均|年利率|月利率|节假日|假日}"
    - "{内容|内部|国内|室内|境内|范围内|在内|区域内|场内|期内|后果|后续|售后|最后|先后|今后|前提|前期|目前|当前|事前|此前|前往|引起|提起|一起|起重|起草|起止}"
    - "{存在|所在|现在|正在|潜在|在建|在线|由于|对于|关于|属于|用于|低于|高于|等于|限于|位于|处于|基于|少于|大于|小于|便于|自行|自己|各自|擅自|自愿|自费|自身|来自|自有|自动|自然|自理|从事|从而|服从|经营|经济|已经|经理|经过|经费|经验|待遇|接待|对待}"
    - "{相应|供应|适应|对应|反应|响应|应急|应付|应用|应收|应交|应缴|应有|应得|应当知道|应知|无需|无须|所需|必需|需求|须知|主要|必要|重要|要素|许可|认可|可能|可靠|可行|负责人|保证金|适宜|事宜}"
    - "{如实|如下|例如|比如|若干|适当|不当|正当|当地|相当|当期|当时|小时工|随时|临时|暂时|时效|工时|作者|原则|规则|细则|平均|即可|即使}"
    - "{不同|不足|不良|不利|不得|不合格|不符|不符合|不含|不包括|不限于|不论|不影响|不免除|不动产|无论|无偿|无关|无条件|无误|未来|未尽|无正当理由|满足|满意|送达地址|达成|到达|下达|直接|交接|连接|接受|接收|间接|解除权|合并|一并|清除|拆除|消除|扣除|排除|附近|整改|调整|完整|整个|个人|统一|一致|一切|一般|一次性|一式|进一步|第三方|第三人|约定|建议}"
