# The headings of a schedule's columns. Case, spaces, punctuation and a remark
# in brackets do not matter. Messages show the first three.

space_1: [Space 1, 处所1, Room 1, Space A, Room A, Side 1, Side A, Compartment 1, Compartment A, First space, From, From space, Space 1 name, Room 1 name, Space A name, One side, Space one,
  处所一, 处所A, 处所甲, 舱室1, 舱室一, 舱室A, 房间1, 房间一, 房间A, 一侧, 一侧处所, 本侧处所, A侧, A侧处所, 甲侧处所, 处所1名称, 舱室1名称, 处所A名称, 第一处所]
space_2: [Space 2, 处所2, Room 2, Space B, Room B, Side 2, Side B, Compartment 2, Compartment B, Second space, To, To space, Space 2 name, Room 2 name, Space B name, Other side, Space two,
  Adjacent, Adjacent space, Adjacent room, Adjacent compartment, Adjoining space, Adjoining room, Neighbouring space, Other space,
  处所二, 处所B, 处所乙, 舱室2, 舱室二, 舱室B, 房间2, 房间二, 房间B, 另一侧, 另一侧处所, 对侧处所, B侧, B侧处所, 乙侧处所, 处所2名称, 舱室2名称, 处所B名称, 第二处所, 相邻处所, 相邻舱室, 相邻房间, 邻接处所, 毗邻处所, 相邻处所名称]
# Either side, by its place in the row.
space: [Space, Room, Compartment, Space name, Room name, 处所, 舱室, 房间, 本处所, 处所名称, 舱室名称, 房间名称]
# These name the two rooms of a deck. Beside space 1 and space 2, they say which of those is above.
upper: [Above, 上方处所, Space above, Upper space, Room above, Upper room, Compartment above, Upper, Which above, Which is above, Which space is above, On top, Orientation, Relative position,
  上方, 上层处所, 上部处所, 上方舱室, 上层舱室, 上处所, 甲板上方, 甲板上方处所, 甲板上处所, 在上, 在上处所, 哪个在上, 何者在上, 谁在上, 上下关系, 上下位置, 相对位置, 位置关系]
lower: [Below, 下方处所, Space below, Lower space, Room below, Lower room, Compartment below, Lower, Which is below,
  下方, 下层处所, 下部处所, 下方舱室, 下层舱室, 下处所, 甲板下方, 甲板下方处所, 甲板下处所, 在下, 哪个在下]
position_1: [Position of space 1, Space 1 position, Space 1 is, 处所1位置, 处所1位于]
position_2: [Position of space 2, Space 2 position, Space 2 is, Adjacent space is, Position of adjacent space, 处所2位置, 处所2位于, 相邻处所位置]

division: [Division, 分隔形式, Division type, Type of division, Bulkhead or deck, Bulkhead/deck, Deck/bulkhead, Bhd/deck, Bhd/dk, Boundary, Boundary type, Type, Kind, Element, Structure,
  分隔, 分隔类型, 分隔型式, 分隔种类, 舱壁/甲板, 甲板/舱壁, 舱壁或甲板, 类型, 形式, 型式, 结构, 结构形式, 结构类型, 限界面, 界面类型, 部位]
fitted: [Fitted, 实装等级, Fitted rating, As fitted, As built, As-built rating, Fitted class, Actual, Actual rating, Provided, Provided rating, Installed, Installed rating, Rating fitted, Rating provided,
  Proposed, Proposed rating, Designed, Design rating, As designed, Found, 实装, 实际等级, 实际, 实配等级, 实配, 实际防火等级, 实装防火等级, 设计等级, 设计防火等级, 设计值, 现有等级, 采用等级, 选用等级, 已装等级, 安装等级, 现场等级, 图纸等级]
# Taken for the fitted rating where no column says so outright.
rating: [Rating, Fire rating, Fire class, Fire integrity, Integrity, Class, 等级, 防火等级, 耐火等级, 分隔等级, 防火分隔等级, 耐火完整性, 级别, 防火级别]

category_1: [Category 1, Cat 1, Category A, Cat A, Space 1 category, Space 1 cat, Space A category, Room 1 category, 类别1, 类别一, 类别A, 处所1类别, 处所一类别, 处所A类别, 处所类别1]
category_2: [Category 2, Cat 2, Category B, Cat B, Space 2 category, Space 2 cat, Space B category, Room 2 category, Adjacent category, 类别2, 类别二, 类别B, 处所2类别, 处所二类别, 处所B类别, 处所类别2, 相邻处所类别]
area_1: [Area 1, Area A, Floor area 1, Space 1 area, Space A area, Room 1 area, Area 1 m2, 面积1, 面积一, 面积A, 处所1面积, 处所一面积, 处所A面积]
area_2: [Area 2, Area B, Floor area 2, Space 2 area, Space B area, Room 2 area, Area 2 m2, Adjacent area, 面积2, 面积二, 面积B, 处所2面积, 处所二面积, 处所B面积, 相邻处所面积]
# These belong to the room in the column before them.
category: [Category, Cat, Category no, Cat no, SOLAS category, Space category, Fire category, 类别, 处所类别, 分类, 处所分类, 类别号, 类别编号]
area: [Area, Floor area, Room area, Area m2, 面积, 处所面积, 舱室面积, 房间面积]

id: [ID, No, Ref, Item, Item no, Mark, Tag, Number, Division ID, Division no, Bulkhead no, 编号, 序号, 代号, 分隔编号, 项次]
zone: [MVZ, MFZ, Main vertical zone, MVZ boundary, Main vertical zone boundary, 主竖区, 主竖区限界面, 是否主竖区, 是否主竖区限界面]
remarks: [Remarks, Remark, Notes, Note, Comments, Comment, Conditions, 备注, 说明, 附注, 注]
