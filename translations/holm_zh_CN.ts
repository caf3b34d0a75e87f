<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en_GB">
<context>
    <name>Tr</name>
    <message>
        <source>Write over a file that would otherwise be refused.</source>
        <translation>强制覆盖原本会被拒绝写入的文件。</translation>
    </message>
    <message>
        <source>Give a .cty file the header that the games of 1989 need.</source>
        <translation>为 .cty 文件加上 1989 年版游戏所需的文件头。</translation>
    </message>
    <message>
        <source>It already exists. Add --force to replace it.</source>
        <translation>文件已存在。加上 --force 可将其替换。</translation>
    </message>
    <message>
        <source>It is the input, and a .cty file holds less than a city. Add --force to replace it.</source>
        <translation>这是输入文件，而 .cty 文件无法保存城市的全部内容。加上 --force 可将其替换。</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>显示此帮助。</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>显示版本。</translation>
    </message>
    <message>
        <source>Usage: holm-cli %1 [options]</source>
        <translation>用法：holm-cli %1 [选项]</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>缺少 %1。</translation>
    </message>
    <message>
        <source>“%1” is one argument too many.</source>
        <translation>“%1”是多余的参数。</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to %3, not “%4”.</source>
        <translation>--%1 应为 %2 到 %3 的整数，而不是“%4”。</translation>
    </message>
    <message>
        <source>--%1 takes one of %2, not “%3”.</source>
        <translation>--%1 应为 %2 之一，而不是“%3”。</translation>
    </message>
    <message>
        <source>An output’s name is empty.</source>
        <translation>有一个输出的名称为空。</translation>
    </message>
    <message>
        <source>Its folder does not exist.</source>
        <translation>所在文件夹不存在。</translation>
    </message>
    <message>
        <source>It is an input of this command.</source>
        <translation>它是此命令的输入文件。</translation>
    </message>
    <message>
        <source>Prints a summary of a city as one JSON object.</source>
        <translation>以一个 JSON 对象输出城市概况。</translation>
    </message>
    <message>
        <source>A .holm or .cty file.</source>
        <translation>.holm 或 .cty 文件。</translation>
    </message>
    <message>
        <source>Writes a city in the format that the extension of OUT asks for.</source>
        <translation>按 OUT 的扩展名所对应的格式写出城市。</translation>
    </message>
    <message>
        <source>A name that ends in .holm or .cty.</source>
        <translation>以 .holm 或 .cty 结尾的名称。</translation>
    </message>
    <message>
        <source>Fill a larger map, of W x H cells, with copies of the city.</source>
        <translation>用城市的副本铺满一张 W x H 格的更大地图。</translation>
    </message>
    <message>
        <source>Make an empty city.</source>
        <translation>创建空城市。</translation>
    </message>
    <message>
        <source>Print a summary of a city as JSON.</source>
        <translation>以 JSON 输出城市概况。</translation>
    </message>
    <message>
        <source>Write a city as .holm or .cty.</source>
        <translation>将城市写为 .holm 或 .cty。</translation>
    </message>
    <message>
        <source>Play a script and some years.</source>
        <translation>执行脚本并运行若干年。</translation>
    </message>
    <message>
        <source>Draw the map as a PNG picture.</source>
        <translation>将地图绘制为 PNG 图片。</translation>
    </message>
    <message>
        <source>Replay a Town game, or find the best one.</source>
        <translation>回放小镇游戏，或寻找最佳玩法。</translation>
    </message>
    <message>
        <source>“holm-cli COMMAND --help” shows a command’s options.</source>
        <translation>“holm-cli COMMAND --help”可显示命令的选项。</translation>
    </message>
    <message>
        <source>There is no command “%1”.</source>
        <translation>没有“%1”这个命令。</translation>
    </message>
    <message>
        <source>See “%1 --help”.</source>
        <translation>请参阅“%1 --help”。</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>内存不足。</translation>
    </message>
    <message>
        <source>Makes an empty city. Where there is a choice, the first is the default.</source>
        <translation>创建空城市。有多个可选值时，第一个为默认值。</translation>
    </message>
    <message>
        <source>The map’s size in cells (120x100).</source>
        <translation>地图大小，以格为单位（120x100）。</translation>
    </message>
    <message>
        <source>The share of water.</source>
        <translation>水域占比。</translation>
    </message>
    <message>
        <source>The same seed gives the same city (0).</source>
        <translation>相同的种子生成相同的城市（0）。</translation>
    </message>
    <message>
        <source>The city’s name. Without it, the file’s.</source>
        <translation>城市名称。省略时使用文件名。</translation>
    </message>
    <message>
        <source>Draws the whole map as a PNG picture.</source>
        <translation>将整张地图绘制为 PNG 图片。</translation>
    </message>
    <message>
        <source>The picture; - is standard output.</source>
        <translation>图片；- 表示标准输出。</translation>
    </message>
    <message>
        <source>The side of a cell (16, or less on a large map).</source>
        <translation>每格的边长（16，大地图上会更小）。</translation>
    </message>
    <message>
        <source>The name “%1” must end in .png.</source>
        <translation>名称“%1”必须以 .png 结尾。</translation>
    </message>
    <message>
        <source>This game has no “%1” overlay.</source>
        <translation>此游戏没有“%1”图层。</translation>
    </message>
    <message>
        <source>Plays a city: first the settings, then the script, then the years.</source>
        <translation>运行城市：先应用设置，再执行脚本，最后运行指定年数。</translation>
    </message>
    <message>
        <source>Start the random numbers afresh. Without it, the city’s own go on.</source>
        <translation>重新初始化随机数。省略时沿用城市自己的序列。</translation>
    </message>
    <message>
        <source>Set the funds.</source>
        <translation>设置资金。</translation>
    </message>
    <message>
        <source>Carry out these commands, such as “road 10 5 30 5”; - is standard input.</source>
        <translation>执行这些命令，如“road 10 5 30 5”；- 表示标准输入。</translation>
    </message>
    <message>
        <source>Play so many years (0).</source>
        <translation>运行的年数（0）。</translation>
    </message>
    <message>
        <source>Write a row of figures for each year; - is standard output.</source>
        <translation>每年写出一行数据；- 表示标准输出。</translation>
    </message>
    <message>
        <source>Save the city at the end, as .holm or .cty.</source>
        <translation>结束时将城市保存为 .holm 或 .cty。</translation>
    </message>
    <message>
        <source>CITY and --script cannot both be standard input.</source>
        <translation>CITY 和 --script 不能同为标准输入。</translation>
    </message>
    <message>
        <source>--csv and --save need different files.</source>
        <translation>--csv 和 --save 必须使用不同的文件。</translation>
    </message>
    <message>
        <source>Play these keys, one a tick. With --solve, search from where they end.</source>
        <translation>执行这些按键，每回合一个。配合 --solve 时，从按键结束处开始搜索。</translation>
    </message>
    <message>
        <source>Search for the highest final population.</source>
        <translation>搜索最高的最终人口。</translation>
    </message>
    <message>
        <source>Start from a saved town, not from the original game.</source>
        <translation>从已保存的小镇开始，而非原版游戏。</translation>
    </message>
    <message>
        <source>Start with this money, in millions (default 20).</source>
        <translation>起始资金，以百万为单位（默认 20）。</translation>
    </message>
    <message>
        <source>The size of the island (default 16x11).</source>
        <translation>岛屿大小（默认 16x11）。</translation>
    </message>
    <message>
        <source>Where the cursor starts (default 9,9).</source>
        <translation>光标的起始位置（默认 9,9）。</translation>
    </message>
    <message>
        <source>Write the state after each tick.</source>
        <translation>写出每回合后的状态。</translation>
    </message>
    <message>
        <source>Write the keys of the best game by keyboard.</source>
        <translation>写出键盘最佳玩法的按键。</translation>
    </message>
    <message>
        <source>Write the best game as a script.</source>
        <translation>将最佳玩法写为脚本。</translation>
    </message>
    <message>
        <source>--%1 cannot be used with --%2.</source>
        <translation>--%1 不能与 --%2 同时使用。</translation>
    </message>
    <message>
        <source>Give --keys FILE to replay a game, or --solve to find the best one.</source>
        <translation>请用 --keys FILE 回放游戏，或用 --solve 寻找最佳玩法。</translation>
    </message>
    <message>
        <source>--%1 needs --%2.</source>
        <translation>--%1 需要 --%2。</translation>
    </message>
    <message>
        <source>--%1 and --%2 name the same file.</source>
        <translation>--%1 和 --%2 指向同一个文件。</translation>
    </message>
    <message>
        <source>--cursor must be from 0,0 to %1,%2.</source>
        <translation>--cursor 必须在 0,0 到 %1,%2 之间。</translation>
    </message>
    <message numerus="yes">
        <source>The best possible game to %1 adds %n building(s).</source>
        <translation>
            <numerusform>到 %1 为止的最佳玩法会新建 %n 座建筑。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A good guess, not proven best, adds %n building(s) by %1.</source>
        <translation>
            <numerusform>一个较好但未证明最优的方案，到 %1 会新建 %n 座建筑。</numerusform>
        </translation>
    </message>
    <message>
        <source>A city editor and simulator.</source>
        <translation>城市编辑器与模拟器。</translation>
    </message>
    <message>
        <source>Play Sandworm, the arcade game.</source>
        <translation>玩街机游戏《沙虫》。</translation>
    </message>
    <message>
        <source>A .holm or .cty file to open.</source>
        <translation>要打开的 .holm 或 .cty 文件。</translation>
    </message>
    <message>
        <source>Holm opens one city at a time.</source>
        <translation>Holm 一次只能打开一座城市。</translation>
    </message>
    <message>
        <source>This game is over, so there is nothing to forecast.</source>
        <translation>本局已结束，无法预测。</translation>
    </message>
    <message>
        <source>A forecast can have 1 to %1 runs of 1 to %2 years, and %3 years in all.</source>
        <translation>一次预测可运行 1 到 %1 次，每次 1 到 %2 年，总计最多 %3 年。</translation>
    </message>
    <message>
        <source>Its history is damaged.</source>
        <translation>其历史记录已损坏。</translation>
    </message>
    <message>
        <source>Tax</source>
        <translation>税率</translation>
    </message>
    <message>
        <source>Transport funding</source>
        <translation>交通拨款</translation>
    </message>
    <message>
        <source>Police funding</source>
        <translation>警察拨款</translation>
    </message>
    <message>
        <source>Fire funding</source>
        <translation>消防拨款</translation>
    </message>
    <message>
        <source>Population</source>
        <translation>人口</translation>
    </message>
    <message>
        <source>Residents</source>
        <translation>居民</translation>
    </message>
    <message>
        <source>Funds</source>
        <translation>资金</translation>
    </message>
    <message>
        <source>Taxes</source>
        <translation>税收</translation>
    </message>
    <message>
        <source>Transport spending</source>
        <translation>交通支出</translation>
    </message>
    <message>
        <source>Police spending</source>
        <translation>警察支出</translation>
    </message>
    <message>
        <source>Fire spending</source>
        <translation>消防支出</translation>
    </message>
    <message>
        <source>Cash flow</source>
        <translation>现金流</translation>
    </message>
    <message>
        <source>Residential share</source>
        <translation>住宅占比</translation>
    </message>
    <message>
        <source>Commercial share</source>
        <translation>商业占比</translation>
    </message>
    <message>
        <source>Industrial share</source>
        <translation>工业占比</translation>
    </message>
    <message>
        <source>Residential demand</source>
        <translation>住宅需求</translation>
    </message>
    <message>
        <source>Commercial demand</source>
        <translation>商业需求</translation>
    </message>
    <message>
        <source>Industrial demand</source>
        <translation>工业需求</translation>
    </message>
    <message>
        <source>Imbalance</source>
        <translation>失衡度</translation>
    </message>
    <message>
        <source>Crime</source>
        <translation>犯罪</translation>
    </message>
    <message>
        <source>Pollution</source>
        <translation>污染</translation>
    </message>
    <message>
        <source>Land value</source>
        <translation>地价</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>车流</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>People</source>
        <translation>人数</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>比率</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>水平</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>分数</translation>
    </message>
    <message>
        <source>Tax set to %1</source>
        <translation>税率设为 %1</translation>
    </message>
    <message>
        <source>Built for %1</source>
        <translation>建设花费 %1</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>电力</translation>
    </message>
    <message>
        <source>Balance</source>
        <translation>平衡</translation>
    </message>
    <message>
        <source>Police cover</source>
        <translation>警力覆盖</translation>
    </message>
    <message>
        <source>Fire cover</source>
        <translation>消防覆盖</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>增长</translation>
    </message>
    <message>
        <source>In a disaster area</source>
        <translation>位于灾区</translation>
    </message>
    <message>
        <source>No power</source>
        <translation>没有电力</translation>
    </message>
    <message>
        <source>Not enough power</source>
        <translation>电力不足</translation>
    </message>
    <message>
        <source>No road</source>
        <translation>没有道路</translation>
    </message>
    <message>
        <source>Trips fail</source>
        <translation>出行受阻</translation>
    </message>
    <message>
        <source>Too polluted</source>
        <translation>污染过重</translation>
    </message>
    <message>
        <source>Land too cheap</source>
        <translation>地价过低</translation>
    </message>
    <message>
        <source>Demand is capped</source>
        <translation>需求受限</translation>
    </message>
    <message>
        <source>No demand</source>
        <translation>没有需求</translation>
    </message>
    <message>
        <source>Too few neighbours</source>
        <translation>邻居太少</translation>
    </message>
    <message>
        <source>Branch %1</source>
        <translation>分支 %1</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>That costs %1, and the city has %2.</source>
        <translation>需要 %1，而城市只有 %2。</translation>
    </message>
    <message>
        <source>A fire has broken out. Bulldoze around it to keep it from spreading.</source>
        <translation>发生火灾。请推平周围，阻止火势蔓延。</translation>
    </message>
    <message>
        <source>The water is rising over the shore.</source>
        <translation>洪水正漫过岸边。</translation>
    </message>
    <message>
        <source>An earthquake has struck. Bulldoze around the fires, and mend the power lines.</source>
        <translation>发生地震。请推平火场周围，并修复电线。</translation>
    </message>
    <message>
        <source>A tornado has touched down.</source>
        <translation>龙卷风来袭。</translation>
    </message>
    <message>
        <source>A monster has risen from the water, drawn by pollution.</source>
        <translation>一只怪兽被污染吸引，从水中现身。</translation>
    </message>
    <message>
        <source>A nuclear plant has melted down.</source>
        <translation>核电站发生堆芯熔毁。</translation>
    </message>
    <message>
        <source>There has been an explosion.</source>
        <translation>发生爆炸。</translation>
    </message>
    <message>
        <source>The city needs more residential zones.</source>
        <translation>城市需要更多住宅区。</translation>
    </message>
    <message>
        <source>The city needs more commercial zones.</source>
        <translation>城市需要更多商业区。</translation>
    </message>
    <message>
        <source>The city needs more industrial zones.</source>
        <translation>城市需要更多工业区。</translation>
    </message>
    <message>
        <source>There are too few roads. Every zone needs one along a side.</source>
        <translation>道路太少。每个区域都需要有一边临路。</translation>
    </message>
    <message>
        <source>So many zones will need rail: it carries trips with no traffic.</source>
        <translation>这么多区域需要铁路：铁路出行不会造成拥堵。</translation>
    </message>
    <message>
        <source>Nothing grows without power. Build a plant.</source>
        <translation>没有电力就无法发展。请建造发电厂。</translation>
    </message>
    <message>
        <source>The plants cannot supply the whole city. Build another.</source>
        <translation>发电厂无法供应全城。请再建一座。</translation>
    </message>
    <message>
        <source>Many buildings have no power. Check the wires.</source>
        <translation>许多建筑没有电。请检查电线。</translation>
    </message>
    <message>
        <source>Commerce will not grow until the city has an airport.</source>
        <translation>建成机场之前，商业不会再增长。</translation>
    </message>
    <message>
        <source>Industry will not grow until the city has a seaport.</source>
        <translation>建成海港之前，工业不会再增长。</translation>
    </message>
    <message>
        <source>Pollution is high. Keep industry and busy roads away from homes.</source>
        <translation>污染严重。请让工业和繁忙道路远离住宅。</translation>
    </message>
    <message>
        <source>Crime is high. Police stations and dearer land bring it down.</source>
        <translation>犯罪率很高。警察局和更高的地价可以降低犯罪。</translation>
    </message>
    <message>
        <source>Traffic is heavy. Replace the busiest roads with rail.</source>
        <translation>交通拥堵。请把最繁忙的道路换成铁路。</translation>
    </message>
    <message>
        <source>People want a fire station.</source>
        <translation>市民希望有消防站。</translation>
    </message>
    <message>
        <source>People want a police station.</source>
        <translation>市民希望有警察局。</translation>
    </message>
    <message>
        <source>Roads and rails are crumbling for lack of funds.</source>
        <translation>道路和铁路因经费不足而日渐破损。</translation>
    </message>
    <message>
        <source>The fire service is short of funds.</source>
        <translation>消防经费不足。</translation>
    </message>
    <message>
        <source>The police are short of funds.</source>
        <translation>警察经费不足。</translation>
    </message>
    <message>
        <source>The money ran out before all services were paid. Look at the budget.</source>
        <translation>资金不足以支付所有公共服务。请查看预算。</translation>
    </message>
    <message>
        <source>Transport</source>
        <translation>交通</translation>
    </message>
    <message>
        <source>Fire service</source>
        <translation>消防</translation>
    </message>
    <message>
        <source>Police</source>
        <translation>警察</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>火灾</translation>
    </message>
    <message>
        <source>Flood</source>
        <translation>洪水</translation>
    </message>
    <message>
        <source>Earthquake</source>
        <translation>地震</translation>
    </message>
    <message>
        <source>Tornado</source>
        <translation>龙卷风</translation>
    </message>
    <message>
        <source>Monster</source>
        <translation>怪兽</translation>
    </message>
    <message>
        <source>Meltdown</source>
        <translation>核事故</translation>
    </message>
    <message>
        <source>Explosion</source>
        <translation>爆炸</translation>
    </message>
    <message>
        <source>There is no developed building that could catch fire.</source>
        <translation>没有可能起火的已建成建筑。</translation>
    </message>
    <message>
        <source>There is no land beside water that could flood.</source>
        <translation>没有可能被淹的临水陆地。</translation>
    </message>
    <message>
        <source>There is no water for the monster to rise from.</source>
        <translation>没有可供怪兽现身的水域。</translation>
    </message>
    <message>
        <source>There is no nuclear plant that could melt down.</source>
        <translation>没有可能熔毁的核电站。</translation>
    </message>
    <message>
        <source>Village</source>
        <translation>村庄</translation>
    </message>
    <message>
        <source>Town</source>
        <comment>class of city</comment>
        <translation>城镇</translation>
    </message>
    <message>
        <source>City</source>
        <comment>class of city</comment>
        <translation>城市</translation>
    </message>
    <message>
        <source>Capital</source>
        <translation>首府</translation>
    </message>
    <message>
        <source>Metropolis</source>
        <translation>大都市</translation>
    </message>
    <message>
        <source>Megalopolis</source>
        <translation>超级都市</translation>
    </message>
    <message>
        <source>Housing costs</source>
        <translation>住房成本</translation>
    </message>
    <message>
        <source>Unemployment</source>
        <translation>失业</translation>
    </message>
    <message>
        <source>Fires</source>
        <translation>火灾</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Capped demand</source>
        <translation>需求受限</translation>
    </message>
    <message>
        <source>Collapsed demand</source>
        <translation>需求崩溃</translation>
    </message>
    <message>
        <source>Population change</source>
        <translation>人口变化</translation>
    </message>
    <message>
        <source>Tax rate</source>
        <translation>税率</translation>
    </message>
    <message>
        <source>Blackouts</source>
        <translation>停电</translation>
    </message>
    <message>
        <source>%1: demand is capped until the city has this: %2.</source>
        <translation>%1：需求受限，直到城市建成%2。</translation>
    </message>
    <message>
        <source>%1: demand is %2. Above 0, zones tend to grow.</source>
        <translation>%1：需求为 %2。高于 0 时，区域趋于增长。</translation>
    </message>
    <message>
        <source>It has no power, because the city has no plant.</source>
        <translation>这里没有电，因为城市没有发电厂。</translation>
    </message>
    <message>
        <source>Build a plant, and join it to here with wire.</source>
        <translation>请建造发电厂，并用电线连到这里。</translation>
    </message>
    <message>
        <source>It has no power, and no live line is near.</source>
        <translation>这里没有电，附近也没有通电的线路。</translation>
    </message>
    <message>
        <source>Lay wire from a plant to here.</source>
        <translation>请从发电厂铺设电线到这里。</translation>
    </message>
    <message>
        <source>It has no power: the line is broken at %1, %2.</source>
        <translation>这里没有电：线路在 %1, %2 处中断。</translation>
    </message>
    <message>
        <source>Lay wire where the map is marked.</source>
        <translation>请在地图标记处铺设电线。</translation>
    </message>
    <message>
        <source>Lower the tax.</source>
        <translation>请降低税率。</translation>
    </message>
    <message>
        <source>It cannot change while fire, flood water or radiation is on its lot.</source>
        <translation>地块上有火灾、洪水或辐射时，这里不会发展。</translation>
    </message>
    <message>
        <source>Fire and flood pass by themselves. Radiation lasts for decades: build elsewhere.</source>
        <translation>火灾和洪水会自行消退。辐射会持续数十年：请另择他处建设。</translation>
    </message>
    <message>
        <source>It has no power: the plants can supply %1 cells, and %2 are joined to them.</source>
        <translation>这里没有电：发电厂可供应 %1 格，却接入了 %2 格。</translation>
    </message>
    <message>
        <source>Build another plant, and join it to the grid.</source>
        <translation>请再建一座发电厂，并接入电网。</translation>
    </message>
    <message>
        <source>It has no road, so whoever moves in soon leaves again.</source>
        <translation>这里没有道路，搬来的人很快又会离开。</translation>
    </message>
    <message>
        <source>It has no road, so it works at half strength.</source>
        <translation>这里没有道路，只能发挥一半效力。</translation>
    </message>
    <message>
        <source>Lay road or rail along one of its sides. A corner is not enough.</source>
        <translation>请沿其一边铺设道路或铁路。仅一角相接是不够的。</translation>
    </message>
    <message>
        <source>Its trips fail: the marked roads seldom lead to homes or other firms within %1 cells.</source>
        <translation>出行受阻：标记的道路在 %1 格内很难通往住宅或其他企业。</translation>
    </message>
    <message>
        <source>Join these roads to other zones, or zone along them. Dead ends lose trips.</source>
        <translation>请把这些道路连到其他区域，或沿路规划区域。断头路会让出行失败。</translation>
    </message>
    <message>
        <source>It is too polluted here for homes: pollution is %1.</source>
        <translation>这里污染太重，不宜居住：污染值为 %1。</translation>
    </message>
    <message>
        <source>Move industry and coal plants away, and replace busy roads with rail.</source>
        <translation>请迁走工业和燃煤电厂，并把繁忙道路换成铁路。</translation>
    </message>
    <message>
        <source>The land is too cheap for it to grow: its value is %1.</source>
        <translation>地价太低，无法发展：地价为 %1。</translation>
    </message>
    <message>
        <source>Add parks, woods or water nearby, cut pollution, or build nearer the centre.</source>
        <translation>请在附近增加公园、树林或水域，减少污染，或建在更靠近市中心的地方。</translation>
    </message>
    <message>
        <source>Demand for this kind of zone is capped.</source>
        <translation>此类区域的需求已达上限。</translation>
    </message>
    <message>
        <source>Build this, anywhere in the city: %1.</source>
        <translation>请在城中任意位置建造：%1。</translation>
    </message>
    <message>
        <source>There is no demand for this kind of zone.</source>
        <translation>此类区域没有需求。</translation>
    </message>
    <message>
        <source>Zone more right beside it.</source>
        <translation>请紧挨着它规划更多区域。</translation>
    </message>
    <message>
        <source>It is fully developed.</source>
        <translation>这里已充分发展。</translation>
    </message>
    <message>
        <source>It has all that it needs to grow.</source>
        <translation>这里已具备发展所需的一切。</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>岗位</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Wealth</source>
        <translation>富裕程度</translation>
    </message>
    <message>
        <source>Poor</source>
        <translation>贫困</translation>
    </message>
    <message>
        <source>Modest</source>
        <translation>温饱</translation>
    </message>
    <message>
        <source>Well off</source>
        <translation>小康</translation>
    </message>
    <message>
        <source>Rich</source>
        <translation>富裕</translation>
    </message>
    <message>
        <source>Trips that arrive</source>
        <translation>出行成功率</translation>
    </message>
    <message>
        <source>Appeal</source>
        <translation>吸引力</translation>
    </message>
    <message>
        <source>Demand</source>
        <translation>需求</translation>
    </message>
    <message>
        <source>Location</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Residents built it on an empty lot. It goes again if they leave.</source>
        <translation>由居民在空地上建成。居民离开后，它也会消失。</translation>
    </message>
    <message>
        <source>Beyond the scale</source>
        <translation>超出范围</translation>
    </message>
    <message>
        <source>Not yet felt</source>
        <translation>尚未显现</translation>
    </message>
    <message>
        <source>Near the centre</source>
        <translation>靠近市中心</translation>
    </message>
    <message>
        <source>Nature</source>
        <translation>自然环境</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>基础值</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>密度</translation>
    </message>
    <message>
        <source>Has power</source>
        <translation>已通电</translation>
    </message>
    <message>
        <source>Not joined to a plant</source>
        <translation>未连接发电厂</translation>
    </message>
    <message>
        <source>City average: %1</source>
        <translation>全市平均：%1</translation>
    </message>
    <message>
        <source>Load %1 of a capacity of %2</source>
        <translation>负载 %1，容量 %2</translation>
    </message>
    <message>
        <source>More jobs</source>
        <translation>岗位较多</translation>
    </message>
    <message>
        <source>Whole city: %1</source>
        <translation>全市：%1</translation>
    </message>
    <message>
        <source>How densely people live and work</source>
        <translation>居住和工作的密集程度</translation>
    </message>
    <message>
        <source>Light from %1, heavy from %2</source>
        <translation>%1 起为轻度，%2 起为拥堵</translation>
    </message>
    <message>
        <source>Each point takes one off crime</source>
        <translation>每一点可使犯罪减少一点</translation>
    </message>
    <message>
        <source>Fires go out sooner where it is high</source>
        <translation>数值越高，灭火越快</translation>
    </message>
    <message>
        <source>Declining</source>
        <translation>衰退</translation>
    </message>
    <message>
        <source>Growing</source>
        <translation>增长</translation>
    </message>
    <message>
        <source>Zones that have lately changed level</source>
        <translation>近期等级有变化的区域</translation>
    </message>
    <message>
        <source>Homes. They need power, a road and clean, valuable land.</source>
        <translation>住宅。需要电力、道路，以及洁净且地价高的土地。</translation>
    </message>
    <message>
        <source>Shops and offices. They do best on valuable land near the centre.</source>
        <translation>商店和写字楼。在靠近市中心的高价地段发展最好。</translation>
    </message>
    <message>
        <source>The first jobs of a town. Industry grows anywhere, and pollutes.</source>
        <translation>城镇最早的就业来源。工业在哪里都能发展，但会产生污染。</translation>
    </message>
    <message>
        <source>Every zone needs road or rail along one of its sides.</source>
        <translation>每个区域都需要有一边紧邻道路或铁路。</translation>
    </message>
    <message>
        <source>Serves zones like a road, with no traffic and no pollution.</source>
        <translation>像道路一样服务区域，但没有拥堵和污染。</translation>
    </message>
    <message>
        <source>Carries power. Buildings that touch pass it on by themselves.</source>
        <translation>输送电力。相邻的建筑会自动传电。</translation>
    </message>
    <message>
        <source>Raises the value of the land around it.</source>
        <translation>提升周边地价。</translation>
    </message>
    <message>
        <source>An ornament.</source>
        <translation>装饰物。</translation>
    </message>
    <message>
        <source>Lowers crime nearby. It needs power, a road and funding.</source>
        <translation>降低附近的犯罪率。需要电力、道路和拨款。</translation>
    </message>
    <message>
        <source>Puts out fires nearby. It needs power, a road and funding.</source>
        <translation>扑灭附近的火灾。需要电力、道路和拨款。</translation>
    </message>
    <message>
        <source>Powers %1 cells, and pollutes.</source>
        <translation>可为 %1 格供电，会产生污染。</translation>
    </message>
    <message>
        <source>Powers %1 cells cleanly, with a slight risk of meltdown.</source>
        <translation>可为 %1 格提供清洁电力，有轻微的熔毁风险。</translation>
    </message>
    <message>
        <source>Lets a large industry keep growing.</source>
        <translation>让大规模工业继续增长。</translation>
    </message>
    <message>
        <source>Lets a large commerce keep growing.</source>
        <translation>让大规模商业继续增长。</translation>
    </message>
    <message>
        <source>Lets a large population keep growing.</source>
        <translation>让庞大的人口继续增长。</translation>
    </message>
    <message>
        <source>Clears buildings, networks, woods and rubble.</source>
        <translation>清除建筑、线路、树林和瓦砾。</translation>
    </message>
    <message>
        <source>Water raises the value of the land around it.</source>
        <translation>水域可提升周边地价。</translation>
    </message>
    <message>
        <source>Open land. Reclaims water from the shore, and blasts rock.</source>
        <translation>空地。可沿岸填水造地，也可炸平岩石。</translation>
    </message>
    <message>
        <source>Woods raise the value of the land around them.</source>
        <translation>树林可提升周边地价。</translation>
    </message>
    <message>
        <source>Open land, like grass.</source>
        <translation>空地，与草地相同。</translation>
    </message>
    <message>
        <source>Counts as nature, and is cleared by building on it.</source>
        <translation>算作自然环境，在上面建造时会被清除。</translation>
    </message>
    <message>
        <source>Nothing can be built on rock.</source>
        <translation>岩石上无法建造。</translation>
    </message>
    <message>
        <source>−$%1</source>
        <comment>money</comment>
        <translation>−$%1</translation>
    </message>
    <message>
        <source>$%1</source>
        <comment>money</comment>
        <translation>$%1</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>经典</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>month and year</comment>
        <translation>%2年%1</translation>
    </message>
    <message>
        <source>That is only possible under Classic rules.</source>
        <translation>仅在经典规则下可用。</translation>
    </message>
    <message>
        <source>A scenario&apos;s title can have at most %1 characters.</source>
        <translation>场景标题最多 %1 个字符。</translation>
    </message>
    <message>
        <source>A briefing can have at most %1 characters.</source>
        <translation>简报最多 %1 个字符。</translation>
    </message>
    <message>
        <source>A scenario lasts from 1 to %1 years.</source>
        <translation>场景时长为 1 到 %1 年。</translation>
    </message>
    <message>
        <source>A scenario can have at most %1 goals and %2 events.</source>
        <translation>一个场景最多有 %1 个目标和 %2 个事件。</translation>
    </message>
    <message>
        <source>A goal of the scenario is out of range.</source>
        <translation>场景的某个目标超出范围。</translation>
    </message>
    <message>
        <source>An event must come after the scenario&apos;s start, and by its deadline.</source>
        <translation>事件必须在场景开始之后，且不晚于截止时间。</translation>
    </message>
    <message>
        <source>One of its layers holds an impossible value.</source>
        <translation>其某个数据层含有无效值。</translation>
    </message>
    <message>
        <source>That cannot be built in this game.</source>
        <translation>此游戏中无法建造该项。</translation>
    </message>
    <message>
        <source>There is nothing new to build. Ground is only pasted in Edit mode.</source>
        <translation>没有可新建的内容。地形只能在编辑模式下粘贴。</translation>
    </message>
    <message>
        <source>A city&apos;s name can have at most %1 characters.</source>
        <translation>城市名称最多 %1 个字符。</translation>
    </message>
    <message>
        <source>That is beyond the edge of the map.</source>
        <translation>超出了地图边界。</translation>
    </message>
    <message>
        <source>That cannot be built on water.</source>
        <translation>不能建在水上。</translation>
    </message>
    <message>
        <source>Something is in the way: %1.</source>
        <translation>有障碍物：%1。</translation>
    </message>
    <message>
        <source>Only two networks can cross, on land, straight and at a right angle.</source>
        <translation>只能有两种线路交叉，且须在陆地上笔直地垂直相交。</translation>
    </message>
    <message>
        <source>A bridge runs straight, and starts from the shore or another bridge.</source>
        <translation>桥梁必须笔直，且从岸边或另一座桥开始。</translation>
    </message>
    <message>
        <source>“%1” cannot be turned into “%2” in this game.</source>
        <translation>此游戏中无法将“%1”变为“%2”。</translation>
    </message>
    <message>
        <source>Water can only be reclaimed next to land.</source>
        <translation>只能在紧邻陆地处填水造地。</translation>
    </message>
    <message>
        <source>This cannot be bulldozed: %1.</source>
        <translation>无法推平：%1。</translation>
    </message>
    <message>
        <source>That needs a rectangle of at least %1 × %1 cells.</source>
        <translation>需要至少 %1 × %1 格的矩形。</translation>
    </message>
    <message>
        <source>There is no room for a street there.</source>
        <translation>那里没有修街道的空间。</translation>
    </message>
    <message>
        <source>“%1” is only available in Edit mode.</source>
        <translation>“%1”仅在编辑模式下可用。</translation>
    </message>
    <message>
        <source>This game has no “%1” tool.</source>
        <translation>此游戏没有“%1”工具。</translation>
    </message>
    <message>
        <source>The new size is in cells, and must be at least the city’s %1 × %2.</source>
        <translation>新尺寸以格为单位，且不得小于城市的 %1 × %2。</translation>
    </message>
    <message>
        <source>This line is not UTF-8 text. Save the script as UTF-8.</source>
        <translation>此行不是 UTF-8 文本。请将脚本保存为 UTF-8。</translation>
    </message>
    <message>
        <source>Time stands still in Edit mode. Put “mode play” first.</source>
        <translation>编辑模式下时间静止。请先写上“mode play”。</translation>
    </message>
    <message>
        <source>This line is too long.</source>
        <translation>此行太长。</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>This line has the form: %1</source>
        <translation>此行的格式应为：%1</translation>
    </message>
    <message>
        <source>“%1” is not a whole number from %2 to %3.</source>
        <translation>“%1”不是 %2 到 %3 的整数。</translation>
    </message>
    <message>
        <source>Bulldozer</source>
        <translation>推土机</translation>
    </message>
    <message>
        <source>Its value “%1” is not between %2 and %3.</source>
        <translation>其中的值“%1”不在 %2 到 %3 之间。</translation>
    </message>
    <message>
        <source>Its value “%1” is missing or damaged.</source>
        <translation>其中的值“%1”缺失或已损坏。</translation>
    </message>
    <message>
        <source>It uses the rules “%1”, which this version of Holm does not have.</source>
        <translation>它使用“%1”规则，而此版本的 Holm 不支持。</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>文件为空。</translation>
    </message>
    <message>
        <source>It is a SimCity 2000 city, which Holm cannot read.</source>
        <translation>这是 SimCity 2000 的城市，Holm 无法读取。</translation>
    </message>
    <message>
        <source>It is a gzip file, such as the XML cities of MicropolisJ, which Holm cannot read.</source>
        <translation>这是 gzip 文件（如 MicropolisJ 的 XML 城市），Holm 无法读取。</translation>
    </message>
    <message>
        <source>It is not a Holm city, and its size of %1 bytes is not that of a classic city.</source>
        <translation>这不是 Holm 城市，其大小（%1 字节）也与经典城市不符。</translation>
    </message>
    <message>
        <source>Its header is not that of a classic city.</source>
        <translation>其文件头与经典城市不符。</translation>
    </message>
    <message>
        <source>The map was set in water, to make it %1 × %2.</source>
        <translation>地图四周已用水域补足至 %1 × %2。</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) of sand became bare land.</source>
        <translation>
            <numerusform>%n 格沙地变成了空地。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) of marsh and rock became forest.</source>
        <translation>
            <numerusform>%n 格沼泽和岩石变成了森林。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n house(s) on damaged lots had no room.</source>
        <translation>
            <numerusform>受损地块上有 %n 栋房屋无处安放。</numerusform>
        </translation>
    </message>
    <message>
        <source>The funds were lowered to %1.</source>
        <translation>资金已降至 %1。</translation>
    </message>
    <message>
        <source>The year was lowered to %1.</source>
        <translation>年份已调低至 %1。</translation>
    </message>
    <message>
        <source>The scenario was left out.</source>
        <translation>场景已被略去。</translation>
    </message>
    <message>
        <source>A .cty file can only hold a city with Classic rules.</source>
        <translation>.cty 文件只能保存经典规则的城市。</translation>
    </message>
    <message>
        <source>A .cty file holds at most %1 × %2 cells, and this map has %3 × %4.</source>
        <translation>.cty 文件最多容纳 %1 × %2 格，而此地图为 %3 × %4。</translation>
    </message>
    <message>
        <source>Year</source>
        <translation>年份</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>难度</translation>
    </message>
    <message>
        <source>All services start at full funding.</source>
        <translation>所有公共服务均以全额拨款开始。</translation>
    </message>
    <message>
        <source>It has the size of a classic city, but does not hold a map.</source>
        <translation>其大小与经典城市相符，但不含地图。</translation>
    </message>
    <message numerus="yes">
        <source>%n damaged or overlapping building(s) kept working.</source>
        <translation>
            <numerusform>%n 座受损或重叠的建筑仍在运作。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n building(s) from an extended tile set became churches.</source>
        <translation>
            <numerusform>%n 座来自扩展图块集的建筑变成了教堂。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) of missing buildings became wire or rubble.</source>
        <translation>
            <numerusform>缺失建筑的 %n 格变成了电线或瓦砾。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unknown tile(s) became bare land.</source>
        <translation>
            <numerusform>%n 个未知图块变成了空地。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Closed %n open drawbridge(s).</source>
        <translation>
            <numerusform>已合上 %n 座开启的吊桥。</numerusform>
        </translation>
    </message>
    <message>
        <source>It is a folder.</source>
        <translation>这是一个文件夹。</translation>
    </message>
    <message>
        <source>Cannot open “%1”. %2</source>
        <translation>无法打开“%1”。%2</translation>
    </message>
    <message>
        <source>Cannot write “%1”. %2</source>
        <translation>无法写入“%1”。%2</translation>
    </message>
    <message>
        <source>It is larger than the limit of %1.</source>
        <translation>其大小超过了 %1 的上限。</translation>
    </message>
    <message>
        <source>It is cut short.</source>
        <translation>文件不完整。</translation>
    </message>
    <message>
        <source>It is damaged: its contents do not match their checksum.</source>
        <translation>文件已损坏：内容与校验和不符。</translation>
    </message>
    <message>
        <source>It unpacks to more than the limit of %1.</source>
        <translation>解压后超过了 %1 的上限。</translation>
    </message>
    <message>
        <source>It is in format version %1, from a newer Holm. This one reads up to version %2.</source>
        <translation>其格式版本为 %1，来自更新的 Holm。此版本最高可读取版本 %2。</translation>
    </message>
    <message>
        <source>Cell %1, %2 holds something unknown.</source>
        <translation>格子 %1, %2 含有未知内容。</translation>
    </message>
    <message>
        <source>Cell %1, %2 holds something that its ground cannot carry.</source>
        <translation>格子 %1, %2 含有其地形无法承载的内容。</translation>
    </message>
    <message>
        <source>Cell %1, %2 holds an impossible mix of networks.</source>
        <translation>格子 %1, %2 含有无效的线路组合。</translation>
    </message>
    <message>
        <source>Cell %1, %2 has an impossible level.</source>
        <translation>格子 %1, %2 的等级无效。</translation>
    </message>
    <message>
        <source>Cell %1, %2 is part of a building that is not there.</source>
        <translation>格子 %1, %2 属于一座不存在的建筑。</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>水域</translation>
    </message>
    <message>
        <source>Grass</source>
        <translation>草地</translation>
    </message>
    <message>
        <source>Sand</source>
        <translation>沙地</translation>
    </message>
    <message>
        <source>Forest</source>
        <translation>森林</translation>
    </message>
    <message>
        <source>Marsh</source>
        <translation>沼泽</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>岩石</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>道路</translation>
    </message>
    <message>
        <source>Rail</source>
        <translation>铁路</translation>
    </message>
    <message>
        <source>Wire</source>
        <translation>电线</translation>
    </message>
    <message>
        <source>Park</source>
        <translation>公园</translation>
    </message>
    <message>
        <source>Fountain</source>
        <translation>喷泉</translation>
    </message>
    <message>
        <source>Rubble</source>
        <translation>瓦砾</translation>
    </message>
    <message>
        <source>Radiation</source>
        <translation>辐射</translation>
    </message>
    <message>
        <source>Residential</source>
        <translation>住宅</translation>
    </message>
    <message>
        <source>Commercial</source>
        <translation>商业</translation>
    </message>
    <message>
        <source>Industrial</source>
        <translation>工业</translation>
    </message>
    <message>
        <source>Hospital</source>
        <translation>医院</translation>
    </message>
    <message>
        <source>Church</source>
        <translation>教堂</translation>
    </message>
    <message>
        <source>Police station</source>
        <translation>警察局</translation>
    </message>
    <message>
        <source>Fire station</source>
        <translation>消防站</translation>
    </message>
    <message>
        <source>Coal plant</source>
        <translation>燃煤电厂</translation>
    </message>
    <message>
        <source>Nuclear plant</source>
        <translation>核电站</translation>
    </message>
    <message>
        <source>Seaport</source>
        <translation>海港</translation>
    </message>
    <message>
        <source>Stadium</source>
        <translation>体育场</translation>
    </message>
    <message>
        <source>Airport</source>
        <translation>机场</translation>
    </message>
    <message>
        <source>Power plant</source>
        <translation>电厂</translation>
    </message>
    <message>
        <source>Crossing: %1 and %2</source>
        <translation>交叉口：%1与%2</translation>
    </message>
    <message>
        <source>%1 over water</source>
        <translation>跨水%1</translation>
    </message>
    <message>
        <source>That can only be done in Edit mode.</source>
        <translation>只能在编辑模式下进行。</translation>
    </message>
    <message>
        <source>Your first town</source>
        <translation>你的第一座小镇</translation>
    </message>
    <message>
        <source>A quiet island, one road, and money in the bank. Learn the game in five minutes: each step ticks itself off as you do it.</source>
        <translation>一座宁静的小岛，一条路，一笔存款。五分钟学会游戏：每完成一步，就会自动打勾。</translation>
    </message>
    <message>
        <source>Nothing ever happens</source>
        <translation>死水一潭</translation>
    </message>
    <message>
        <source>Drowsby has not changed in twenty years, taxes are high, and the young leave on the first train. There is land to spare. Make it a city worth staying in.</source>
        <translation>Drowsby 二十年来一成不变，税又高，年轻人都搭头班火车走了。这里有的是土地。把它建成一座值得留下的城市吧。</translation>
    </message>
    <message>
        <source>The ground moves</source>
        <translation>地动山摇</translation>
    </message>
    <message>
        <source>The dogs of Santa Brisa have howled all week, and the city has no fire brigade. When the shaking stops, contain the fires, mend the power lines and rebuild.</source>
        <translation>Santa Brisa 的狗叫了整整一周，而城里连消防队都没有。震动停止后，请控制火势、修复电线、重建家园。</translation>
    </message>
    <message>
        <source>Gridlock</source>
        <translation>全城大堵车</translation>
    </message>
    <message>
        <source>Bruckfeld tore up its railways to make room for the car, and now nobody moves at all. Trips by rail make no traffic. Clear the streets without emptying the city.</source>
        <translation>Bruckfeld 为给汽车让路拆光了铁路，如今谁都动弹不得。铁路出行不会造成拥堵。疏通街道，但别让城市变成空城。</translation>
    </message>
    <message>
        <source>Crime wave</source>
        <translation>犯罪浪潮</translation>
    </message>
    <message>
        <source>The mills of Ironvale are failing, the police budget is cut to the bone, and nobody goes out after dark. Crime thrives on cheap, crowded land far from a station. Win the streets back.</source>
        <translation>Ironvale 的工厂日渐萧条，警察预算一砍再砍，天黑后没人敢出门。地价低、人口密、远离警局的地方最易滋生犯罪。把街道夺回来吧。</translation>
    </message>
    <message>
        <source>It came from the bay</source>
        <translation>海湾来客</translation>
    </message>
    <message>
        <source>Something in the bay has had enough of Kurohama&apos;s smoke. It will come ashore three times, and make for the dirtiest place in town. Keep the lights on, and come back larger than before.</source>
        <translation>海湾里有个东西受够了 Kurohama 的浓烟。它将三次上岸，直奔城里最脏的地方。保住电力，让城市比以往更加壮大。</translation>
    </message>
    <message>
        <source>The alarms are ringing at Cape Ember&apos;s only power plant, and it is too late to shut it down. The fallout will outlast you. Bring back the power, and build anew on clean land.</source>
        <translation>Cape Ember 唯一的电厂警报大作，停堆已经来不及了。辐射会比你留得更久。请恢复供电，在洁净的土地上重建。</translation>
    </message>
    <message>
        <source>High water</source>
        <translation>洪水滔天</translation>
    </message>
    <message>
        <source>The sea is rising, and Veenhaven lies low. Floods will come every second year, three times in all. Mend what they take, and build inland for the families who are leaving the coast.</source>
        <translation>海平面正在上升，而 Veenhaven 地势低洼。洪水每两年来一次，共三次。修复被冲毁的一切，并在内陆为撤离海岸的家庭建造新居。</translation>
    </message>
    <message>
        <source>Dullsville</source>
        <translation>无聊镇</translation>
    </message>
    <message>
        <source>A small town with little money and less ambition. Make it a metropolis.</source>
        <translation>一个钱不多、志向更少的小镇。把它建成大都市吧。</translation>
    </message>
    <message>
        <source>San Francisco</source>
        <translation>旧金山</translation>
    </message>
    <message>
        <source>A great earthquake is weeks away. Fight the fires that follow it, then rebuild.</source>
        <translation>几周后将有一场大地震。扑灭随之而来的大火，然后重建。</translation>
    </message>
    <message>
        <source>Hamburg</source>
        <translation>汉堡</translation>
    </message>
    <message>
        <source>Bombs will fall all year. Hold back the flames, and raise the city from its ruins.</source>
        <translation>轰炸将持续一整年。挡住烈焰，让城市从废墟中重生。</translation>
    </message>
    <message>
        <source>Bern</source>
        <translation>伯尔尼</translation>
    </message>
    <message>
        <source>Cars choke the streets of the capital. Give its people another way to travel.</source>
        <translation>汽车塞满了首都的街道。给市民另一种出行方式吧。</translation>
    </message>
    <message>
        <source>Tokyo</source>
        <translation>东京</translation>
    </message>
    <message>
        <source>A monster is wading ashore. Repair what it tramples, and keep the people&apos;s trust.</source>
        <translation>一只怪兽正涉水上岸。修复它踩坏的一切，保住市民的信任。</translation>
    </message>
    <message>
        <source>Detroit</source>
        <translation>底特律</translation>
    </message>
    <message>
        <source>The factories are closing and crime has the run of the city. Make it safe again.</source>
        <translation>工厂接连倒闭，犯罪横行全城。让这里重获安宁。</translation>
    </message>
    <message>
        <source>Boston</source>
        <translation>波士顿</translation>
    </message>
    <message>
        <source>A reactor is about to fail. Restore the power, and build around the poisoned land.</source>
        <translation>一座反应堆即将失控。恢复供电，并避开受污染的土地建设。</translation>
    </message>
    <message>
        <source>Rio de Janeiro</source>
        <translation>里约热内卢</translation>
    </message>
    <message>
        <source>Warmer seas are flooding the coast. Keep the city working while the water comes and goes.</source>
        <translation>变暖的海水正淹没海岸。在洪水涨落之间，让城市保持运转。</translation>
    </message>
    <message>
        <source>Zone for homes</source>
        <translation>规划住宅区</translation>
    </message>
    <message>
        <source>Pick the Residential tool, and drag out four zones on each side of the road, from its left end. You mark the land, and people build on it.</source>
        <translation>选择“住宅”工具，从道路左端起，在两侧各拖出四个区域。你来划地，居民来盖房。</translation>
    </message>
    <message>
        <source>Zone for shops</source>
        <translation>规划商业区</translation>
    </message>
    <message>
        <source>Put commercial zones by the road, next to the homes. The red marks mean that there is no power yet; that comes soon.</source>
        <translation>在路边紧挨住宅放置商业区。红色标记表示还没通电，稍后就会解决。</translation>
    </message>
    <message>
        <source>Zone for industry</source>
        <translation>规划工业区</translation>
    </message>
    <message>
        <source>People come for work. Industry pollutes, so put it further along the road.</source>
        <translation>人们为工作而来。工业有污染，请沿路放远一些。</translation>
    </message>
    <message>
        <source>Build a power plant</source>
        <translation>建造发电厂</translation>
    </message>
    <message>
        <source>A coal plant can power some 70 zones. It smokes, so keep it by the industry.</source>
        <translation>一座燃煤电厂可为约 70 个区域供电。它会冒烟，请建在工业区旁。</translation>
    </message>
    <message>
        <source>Power every zone</source>
        <translation>让每个区域通电</translation>
    </message>
    <message>
        <source>Buildings that touch pass power on. Drag wires over the gaps and across the road, until no red mark is left.</source>
        <translation>相邻的建筑会传电。拖动电线跨过空隙和道路，直到红色标记全部消失。</translation>
    </message>
    <message>
        <source>Give every zone a road</source>
        <translation>让每个区域通路</translation>
    </message>
    <message>
        <source>A zone needs a road along one of its sides, joined to the others.</source>
        <translation>区域需要有一边临路，且这条路要与其他道路相连。</translation>
    </message>
    <message>
        <source>Let time run</source>
        <translation>让时间流动</translation>
    </message>
    <message>
        <source>Start the clock and watch people move in. The three bars at the top show which zones are in demand.</source>
        <translation>启动时钟，看着居民迁入。顶部的三根横条显示哪类区域有需求。</translation>
    </message>
    <message>
        <source>Build a police station</source>
        <translation>建造警察局</translation>
    </message>
    <message>
        <source>Crime follows people. Put a station by the road among the homes; its upkeep comes out of the yearly taxes.</source>
        <translation>人多了，犯罪也随之而来。在住宅区的路边建一座警察局；维护费从每年的税收中支出。</translation>
    </message>
    <message>
        <source>Lay a new street</source>
        <translation>铺一条新街道</translation>
    </message>
    <message>
        <source>The town needs room. Drag a road out from the first one, and leave space for zones on both sides.</source>
        <translation>小镇需要空间。从第一条路拖出一条新路，并在两侧为区域留出位置。</translation>
    </message>
    <message>
        <source>Keep growing</source>
        <translation>继续发展</translation>
    </message>
    <message>
        <source>Zone more of what the bars ask for, and speed up the clock. Parks draw people in. If a zone stays empty, the Inspect tool says why.</source>
        <translation>按需求条规划更多区域，并加快时间。公园能吸引居民。如果某个区域一直空着，“查看”工具会说明原因。</translation>
    </message>
    <message>
        <source>%1 above %2</source>
        <extracomment>A goal, such as &quot;Population above 2,000&quot; or &quot;Crime below 60&quot;.</extracomment>
        <translation>%1高于 %2</translation>
    </message>
    <message>
        <source>%1 below %2</source>
        <translation>%1低于 %2</translation>
    </message>
    <message numerus="yes">
        <source>Within %n year(s): %1</source>
        <extracomment>%1 is a list of goals, such as &quot;Crime below 60 · Population above 2,000&quot;.</extracomment>
        <translation>
            <numerusform>%n 年内：%1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>After %n year(s): %1</source>
        <translation>
            <numerusform>%n 年后：%1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n month(s) left</source>
        <translation>
            <numerusform>还剩 %n 个月</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n year(s) left</source>
        <translation>
            <numerusform>还剩 %n 年</numerusform>
        </translation>
    </message>
    <message>
        <source>No map with room for a town fits these settings. Try another share of water, less rock or a larger map.</source>
        <translation>这些设置无法生成有空间建镇的地图。请尝试调整水域占比、减少岩石或加大地图。</translation>
    </message>
    <message>
        <source>“%1” must be from %2 to %3 for this map.</source>
        <translation>对于此地图，“%1”必须在 %2 到 %3 之间。</translation>
    </message>
    <message>
        <source>Island</source>
        <translation>岛屿</translation>
    </message>
    <message>
        <source>Archipelago</source>
        <translation>群岛</translation>
    </message>
    <message>
        <source>Continent</source>
        <translation>大陆</translation>
    </message>
    <message>
        <source>River</source>
        <translation>河流</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>平原</translation>
    </message>
    <message>
        <source>Each side of a map must be from %1 to %2 cells, and this is %3 × %4.</source>
        <translation>地图每边必须为 %1 到 %2 格，而当前为 %3 × %4。</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>间距</translation>
    </message>
    <message>
        <source>Rivers</source>
        <translation>河流</translation>
    </message>
    <message>
        <source>You</source>
        <translation>你</translation>
    </message>
    <message>
        <source>The hall of fame does not take free towns.</source>
        <translation>名人堂不收录自由小镇。</translation>
    </message>
    <message>
        <source>The hall of fame does not take games with undo or rewind.</source>
        <translation>名人堂不收录用过撤销或回溯的游戏。</translation>
    </message>
    <message>
        <source>The hall of fame does not take games with hints or the solver.</source>
        <translation>名人堂不收录用过提示或求解器的游戏。</translation>
    </message>
    <message>
        <source>The hall of fame does not take edited games.</source>
        <translation>名人堂不收录编辑过的游戏。</translation>
    </message>
    <message>
        <source>Best possible</source>
        <translation>理论最佳</translation>
    </message>
    <message>
        <source>No new building would help. Demolishing or reclaiming might.</source>
        <translation>新建任何建筑都无济于事。拆除或填海也许有用。</translation>
    </message>
    <message>
        <source>Build nothing more: no building would raise the final score.</source>
        <translation>不必再建了：任何建筑都无法提高最终得分。</translation>
    </message>
    <message numerus="yes">
        <source>Wait %n tick(s), until %2. Then build: %1.</source>
        <translation>
            <numerusform>等待 %n 回合，到 %2 再建造：%1。</numerusform>
        </translation>
    </message>
    <message>
        <source>Move to the marked cell, and build: %1.</source>
        <translation>移到标记的格子，建造：%1。</translation>
    </message>
    <message>
        <source>Build now: %1.</source>
        <translation>立即建造：%1。</translation>
    </message>
    <message>
        <source>This is a good guess: it leads to %1 people in %2.</source>
        <translation>这是个不错的估计：到 %2 年可达 %1 人。</translation>
    </message>
    <message>
        <source>The best play by keyboard from here leads to %1 people in %2.</source>
        <translation>从现在起用键盘的最佳玩法，到 %2 年可达 %1 人。</translation>
    </message>
    <message>
        <source>The best play by mouse from here leads to %1 people in %2.</source>
        <translation>从现在起用鼠标的最佳玩法，到 %2 年可达 %1 人。</translation>
    </message>
    <message>
        <source>position %1 (line %2, column %3)</source>
        <translation>位置 %1（第 %2 行，第 %3 列）</translation>
    </message>
    <message>
        <source>“%1” at %2 is not a key. Use q, a, o and p to move, r, c, i and e to build, and a full stop to wait.</source>
        <translation>%2处的“%1”不是有效按键。请用 q、a、o、p 移动，用 r、c、i、e 建造，用英文句点等待。</translation>
    </message>
    <message>
        <source>The key at %1 comes after the game&apos;s last tick.</source>
        <translation>%1处的按键在游戏最后一回合之后。</translation>
    </message>
    <message>
        <source>“%1” at %2 does nothing in this game: such a key only passes a tick.</source>
        <translation>%2处的“%1”在此游戏中没有作用：这类按键只会空过一回合。</translation>
    </message>
    <message>
        <source>The file holds no keys.</source>
        <translation>文件中没有按键。</translation>
    </message>
    <message>
        <source>Nobody moves in until the town has a power plant.</source>
        <translation>小镇有了发电厂，才会有人迁入。</translation>
    </message>
    <message>
        <source>The town is in balance, and growing.</source>
        <translation>小镇处于平衡状态，正在增长。</translation>
    </message>
    <message>
        <source>The town is out of balance, and cannot grow.</source>
        <translation>小镇已失衡，无法增长。</translation>
    </message>
    <message>
        <source>The town has passed 20,000 people, and now pays tax every year.</source>
        <translation>小镇人口已超过 20,000，今后每年都会纳税。</translation>
    </message>
    <message>
        <source>With no people and no money, this game cannot be won.</source>
        <translation>既没有人也没有钱，本局已无法获胜。</translation>
    </message>
    <message>
        <source>An order was dropped: its cell or its money was gone.</source>
        <translation>一条指令已取消：格子被占用或资金已用完。</translation>
    </message>
    <message>
        <source>It is the year 2000: the century is over.</source>
        <translation>2000 年到了：这个世纪结束了。</translation>
    </message>
    <message>
        <source>The town is most short of homes.</source>
        <translation>小镇最缺住宅。</translation>
    </message>
    <message>
        <source>The town is most short of shops.</source>
        <translation>小镇最缺商店。</translation>
    </message>
    <message>
        <source>The town is most short of industry.</source>
        <translation>小镇最缺工业。</translation>
    </message>
    <message>
        <source>The town is most short of power plants.</source>
        <translation>小镇最缺发电厂。</translation>
    </message>
    <message>
        <source>Start with a power plant, an industry, a shop and two homes.</source>
        <translation>先建一座发电厂、一座工厂、一家商店和两栋住宅。</translation>
    </message>
    <message>
        <source>The balance is perfect.</source>
        <translation>完美平衡。</translation>
    </message>
    <message>
        <source>Growth with one more: %1</source>
        <translation>再建一座后的增长：%1</translation>
    </message>
    <message>
        <source>At most %1 orders can wait for their turn.</source>
        <translation>最多只能有 %1 条指令排队。</translation>
    </message>
    <message>
        <source>The game ends in the year 2000, so there is no time left for that.</source>
        <translation>游戏在 2000 年结束，已经来不及了。</translation>
    </message>
    <message>
        <source>That is only possible in a free town, or in Edit mode.</source>
        <translation>仅在自由小镇或编辑模式下可用。</translation>
    </message>
    <message>
        <source>The cell at %1, %2 is already taken.</source>
        <translation>%1, %2 处的格子已被占用。</translation>
    </message>
    <message>
        <source>The town can pay for only %1 of these.</source>
        <translation>小镇只付得起其中 %1 个。</translation>
    </message>
    <message>
        <source>%1: weight %2, against a target of %3</source>
        <translation>%1：权重 %2，目标 %3</translation>
    </message>
    <message>
        <source>Powered</source>
        <translation>已通电</translation>
    </message>
    <message numerus="yes">
        <source>One plant powers the whole town. It has %n plant(s).</source>
        <translation>
            <numerusform>一座发电厂即可供应全镇。目前有 %n 座。</numerusform>
        </translation>
    </message>
    <message>
        <source>Too few</source>
        <translation>太少</translation>
    </message>
    <message>
        <source>Too many</source>
        <translation>太多</translation>
    </message>
    <message>
        <source>The imbalance is %1. The town grows while it is under 0.5.</source>
        <translation>失衡度为 %1。低于 0.5 时小镇会增长。</translation>
    </message>
    <message>
        <source>Where a building stands makes no difference: only the mix counts.</source>
        <translation>建筑的位置无关紧要，关键只在配比。</translation>
    </message>
    <message>
        <source>Buildings of this kind</source>
        <translation>此类建筑数</translation>
    </message>
    <message>
        <source>Their weight</source>
        <translation>其权重</translation>
    </message>
    <message>
        <source>Target weight</source>
        <translation>目标权重</translation>
    </message>
    <message>
        <source>Growth a year</source>
        <translation>年增长</translation>
    </message>
    <message>
        <source>No growth without a plant</source>
        <translation>没有发电厂就不会增长</translation>
    </message>
    <message>
        <source>Growth a year: %1 → %2</source>
        <translation>年增长：%1 → %2</translation>
    </message>
    <message>
        <source>One of its waiting orders is impossible.</source>
        <translation>其中一条排队指令无效。</translation>
    </message>
    <message>
        <source>Homes. The perfect mix has 5 in every 14 buildings.</source>
        <translation>住宅。完美配比为每 14 座建筑中有 5 座。</translation>
    </message>
    <message>
        <source>Shops. The perfect mix has 4 in every 14 buildings.</source>
        <translation>商店。完美配比为每 14 座建筑中有 4 座。</translation>
    </message>
    <message>
        <source>Industry. The perfect mix has 3 in every 14 buildings.</source>
        <translation>工业。完美配比为每 14 座建筑中有 3 座。</translation>
    </message>
    <message>
        <source>Power. The perfect mix has 2 in every 14 buildings.</source>
        <translation>电力。完美配比为每 14 座建筑中有 2 座。</translation>
    </message>
    <message>
        <source>Takes away a building, and its weight.</source>
        <translation>拆除一座建筑，并去掉其权重。</translation>
    </message>
    <message>
        <source>Reclaims the sea beside land.</source>
        <translation>在陆地旁填海造地。</translation>
    </message>
    <message>
        <source>Town</source>
        <translation>小镇</translation>
    </message>
    <message>
        <source>Paints this ground.</source>
        <translation>绘制此地形。</translation>
    </message>
    <message>
        <source>$%1M</source>
        <translation>$%1M</translation>
    </message>
    <message>
        <source>That is only possible under Town rules.</source>
        <translation>仅在小镇规则下可用。</translation>
    </message>
    <message>
        <source>Best game by keyboard</source>
        <translation>键盘最佳玩法</translation>
    </message>
    <message>
        <source>Best game by mouse</source>
        <translation>鼠标最佳玩法</translation>
    </message>
    <message>
        <source>Branches</source>
        <translation>分支</translation>
    </message>
    <message>
        <source>The futures that you left by playing on from the past.</source>
        <translation>从过去继续游戏时留下的那些未来。</translation>
    </message>
    <message>
        <source>The old future is kept as “%1”.</source>
        <translation>原来的未来已保留为“%1”。</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Return to This Branch</source>
        <translation>回到此分支</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>重命名…</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>丢弃</translation>
    </message>
    <message>
        <source>Rename Branch</source>
        <translation>重命名分支</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>名称：</translation>
    </message>
    <message>
        <source>“%1” has not been saved. Drop it for good?</source>
        <translation>“%1”尚未保存。要永久丢弃吗？</translation>
    </message>
    <message>
        <source>Save Branch</source>
        <translation>保存分支</translation>
    </message>
    <message>
        <source>Holm city</source>
        <translation>Holm 城市</translation>
    </message>
    <message>
        <source>These branches are not saved. Save them before you leave?</source>
        <translation>这些分支尚未保存。要在离开前保存吗？</translation>
    </message>
    <message>
        <source>&amp;Don’t Save</source>
        <translation>不保存(&amp;D)</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>预算</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>质量</translation>
    </message>
    <message>
        <source>Choose what to show in the legend.</source>
        <translation>请在图例中选择要显示的内容。</translation>
    </message>
    <message>
        <source>These rules keep no such figures.</source>
        <translation>此规则不记录这类数据。</translation>
    </message>
    <message>
        <source>The chart fills in as the city runs.</source>
        <translation>图表会随城市运行逐渐生成。</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>事件</translation>
    </message>
    <message numerus="yes">
        <source>%n year(s)</source>
        <translation>
            <numerusform>%n 年</numerusform>
        </translation>
    </message>
    <message>
        <source>All years</source>
        <translation>所有年份</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Scroll over the chart to zoom, and drag it to pan.</source>
        <translation>在图表上滚动可缩放，拖动可平移。</translation>
    </message>
    <message>
        <source>Forecast…</source>
        <translation>预测…</translation>
    </message>
    <message>
        <source>Clear the Forecast</source>
        <translation>清除预测</translation>
    </message>
    <message>
        <source>Forecast</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>See where the city is heading, or try several tax rates.</source>
        <translation>查看城市的走向，或试验几种税率。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Export Chart</source>
        <translation>导出图表</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>PNG 图片</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>SVG 矢量图</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>CSV 表格</translation>
    </message>
    <message>
        <source>This city</source>
        <translation>当前城市</translation>
    </message>
    <message>
        <source>Add saved cities and branches to the charts.</source>
        <translation>将已保存的城市和分支加入图表。</translation>
    </message>
    <message>
        <source>Compare with a Saved City…</source>
        <translation>与已保存的城市比较…</translation>
    </message>
    <message>
        <source>Compare with the Best Town Game</source>
        <translation>与小镇最佳玩法比较</translation>
    </message>
    <message>
        <source>Stop Comparing</source>
        <translation>停止比较</translation>
    </message>
    <message>
        <source>Overlaid</source>
        <translation>叠加</translation>
    </message>
    <message>
        <source>Side by Side</source>
        <translation>并排</translation>
    </message>
    <message>
        <source>Align by Date</source>
        <translation>按日期对齐</translation>
    </message>
    <message>
        <source>Align by Years Since the Start</source>
        <translation>按开局后的年数对齐</translation>
    </message>
    <message>
        <source>“%1” was left out: up to five cities can be compared with yours.</source>
        <translation>“%1”未加入：最多可将五座城市与你的城市比较。</translation>
    </message>
    <message>
        <source>Best Town game</source>
        <translation>小镇最佳玩法</translation>
    </message>
    <message>
        <source>Random disasters</source>
        <translation>随机灾难</translation>
    </message>
    <message>
        <source>Plays copies of your city with different luck. The dashed line is the median, and eight runs in ten fall within the band.</source>
        <translation>以不同的运气运行城市的多个副本。虚线为中位数，八成的结果落在色带内。</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Value %1</source>
        <translation>值 %1</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Years ahead:</source>
        <translation>预测年数：</translation>
    </message>
    <message>
        <source>Runs:</source>
        <translation>运行次数：</translation>
    </message>
    <message>
        <source>Vary:</source>
        <translation>变量：</translation>
    </message>
    <message>
        <source>Values:</source>
        <translation>取值：</translation>
    </message>
    <message>
        <source>Show or hide “%1”</source>
        <translation>显示或隐藏“%1”</translation>
    </message>
    <message>
        <source>Show or hide disasters ▲, tax changes ◆ and large builds ■</source>
        <translation>显示或隐藏灾难 ▲、税率调整 ◆ 和大型建设 ■</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>图例</translation>
    </message>
    <message>
        <source>Years played</source>
        <translation>已玩年数</translation>
    </message>
    <message>
        <source>Year %1</source>
        <translation>第 %1 年</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>%1k</source>
        <extracomment>Thousands, on an axis.</extracomment>
        <translation>%1k</translation>
    </message>
    <message>
        <source>%1M</source>
        <extracomment>Millions, on an axis.</extracomment>
        <translation>%1M</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>Drag to look at any month since you opened the city.</source>
        <translation>拖动可查看打开城市以来的任意月份。</translation>
    </message>
    <message>
        <source>Taxes and spending</source>
        <translation>税收与支出</translation>
    </message>
    <message>
        <source>Sector shares</source>
        <translation>各类占比</translation>
    </message>
    <message>
        <source>Living conditions</source>
        <translation>生活条件</translation>
    </message>
    <message>
        <source>Rewind a Year</source>
        <translation>回溯一年</translation>
    </message>
    <message>
        <source>Time-Lapse</source>
        <translation>延时回放</translation>
    </message>
    <message>
        <source>Back to the Present</source>
        <translation>回到现在</translation>
    </message>
    <message>
        <source>Looking loses nothing. If you play on from the past, the old future is kept as a branch.</source>
        <translation>仅查看不会丢失任何内容。若从过去继续游戏，原来的未来会保留为分支。</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>现在</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
    <message>
        <source>Shape an island. Grow a city.</source>
        <translation>塑一座岛，兴一座城。</translation>
    </message>
    <message>
        <source>Holm is free software under the GNU General Public License, version 3 only (GPL-3.0-only). It comes with no warranty.</source>
        <translation>Holm 是自由软件，依据 GNU 通用公共许可证第 3 版（仅限此版，GPL-3.0-only）发布，不附带任何担保。</translation>
    </message>
    <message>
        <source>The Classic rules follow Will Wright&apos;s city builder of 1989. The Town rules follow Sim Town, by Digital Prawn with Einar Saukas. Holm has no tie to their makers, and its code and art are its own.</source>
        <translation>经典规则沿袭 Will Wright 1989 年的城市建造游戏。小镇规则沿袭 Digital Prawn 与 Einar Saukas 的 Sim Town。Holm 与这些作者没有关联，代码和美术均为原创。</translation>
    </message>
    <message>
        <source>Built with Qt %1 and Zstandard.</source>
        <translation>使用 Qt %1 和 Zstandard 构建。</translation>
    </message>
    <message>
        <source>About Holm</source>
        <translation>关于 Holm</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目录</translation>
    </message>
    <message>
        <source>Find on this page</source>
        <translation>在本页中查找</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>后退</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>前进</translation>
    </message>
    <message>
        <source>Guide</source>
        <translation>指南</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>&amp;Theme:</source>
        <translation>主题(&amp;T)：</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>语言(&amp;L)：</translation>
    </message>
    <message>
        <source>A new language is used from the next start. The translations were made by a language model.</source>
        <translation>新语言将在下次启动时生效。译文由语言模型生成。</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>首选项</translation>
    </message>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>键盘快捷键</translation>
    </message>
    <message>
        <source>On the map</source>
        <translation>地图操作</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>平移</translation>
    </message>
    <message>
        <source>Arrows, Space, right drag</source>
        <translation>方向键、空格、右键拖动</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Wheel, pinch</source>
        <translation>滚轮、双指捏合</translation>
    </message>
    <message>
        <source>Use the tool at the keyboard cursor</source>
        <translation>在键盘光标处使用工具</translation>
    </message>
    <message>
        <source>Streets with zones; the other corner</source>
        <translation>区域附带街道；换一侧拐弯</translation>
    </message>
    <message>
        <source>Shift and drag</source>
        <translation>Shift + 拖动</translation>
    </message>
    <message>
        <source>Cancel a drag</source>
        <translation>取消拖动</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Autosave failed. %1</source>
        <translation>自动保存失败。%1</translation>
    </message>
    <message>
        <source>Opening “%1”…</source>
        <translation>正在打开“%1”…</translation>
    </message>
    <message>
        <source>Imported “%1”, with these changes:</source>
        <translation>已导入“%1”，并作了以下更改：</translation>
    </message>
    <message>
        <source>“%1” has been changed by another program or window. Replacing it would lose those changes.</source>
        <translation>“%1”已被其他程序或窗口修改。替换它会丢失那些更改。</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>替换(&amp;R)</translation>
    </message>
    <message>
        <source>Save City</source>
        <translation>保存城市</translation>
    </message>
    <message>
        <source>The city was not saved.</source>
        <translation>城市未保存。</translation>
    </message>
    <message>
        <source>Saved “%1”.</source>
        <translation>已保存“%1”。</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>要保存对“%1”的更改吗？</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>正在导出…</translation>
    </message>
    <message>
        <source>Exported “%1”.</source>
        <translation>已导出“%1”。</translation>
    </message>
    <message>
        <source>Exported “%1”, with these changes:</source>
        <translation>已导出“%1”，并作了以下更改：</translation>
    </message>
    <message>
        <source>Export Classic City</source>
        <translation>导出经典城市</translation>
    </message>
    <message>
        <source>Classic city</source>
        <translation>经典城市</translation>
    </message>
    <message>
        <source>Classic city with a header, for the games of 1989</source>
        <translation>带文件头的经典城市，用于 1989 年版游戏</translation>
    </message>
    <message>
        <source>Export Picture</source>
        <translation>导出图片</translation>
    </message>
    <message>
        <source>&amp;Clear List</source>
        <translation>清空列表(&amp;C)</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Export Classic City…</source>
        <translation>导出经典城市(&amp;E)…</translation>
    </message>
    <message>
        <source>Export &amp;Picture…</source>
        <translation>导出图片(&amp;P)…</translation>
    </message>
    <message>
        <source>“%1” already exists. Replace it?</source>
        <translation>“%1”已存在。要替换吗？</translation>
    </message>
    <message>
        <source>City</source>
        <translation>城市</translation>
    </message>
    <message>
        <source>Open City</source>
        <translation>打开城市</translation>
    </message>
    <message>
        <source>Cities</source>
        <translation>城市</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>%1 · Population %2</source>
        <translation>%1 · 人口 %2</translation>
    </message>
    <message>
        <source>Holm did not close properly. It kept this city on %1.</source>
        <translation>Holm 未正常关闭。它在 %1 保留了这座城市。</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>恢复(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Not Now</source>
        <translation>暂不(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>丢弃(&amp;D)</translation>
    </message>
    <message>
        <source>City Details</source>
        <translation>城市信息</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message numerus="yes">
        <source>%Ln building(s)</source>
        <translation>
            <numerusform>%Ln 座建筑</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln cell(s) of road, rail or wire</source>
        <translation>
            <numerusform>%Ln 格道路、铁路或电线</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln cell(s) of land</source>
        <translation>
            <numerusform>%Ln 格陆地</numerusform>
        </translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>A harder city starts with less money, earns less and has more disasters.</source>
        <translation>难度越高，起始资金和收入越少，灾难越多。</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Import Terrain</source>
        <translation>导入地形</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>One cell for each pixel: %1</source>
        <translation>每个像素一格：%1</translation>
    </message>
    <message>
        <source>Stretch to this map: %1</source>
        <translation>拉伸至当前地图：%1</translation>
    </message>
    <message>
        <source>Each pixel becomes the ground that is nearest in colour. Black and transparent are water, and white is grass.</source>
        <translation>每个像素会变成颜色最接近的地形。黑色和透明为水域，白色为草地。</translation>
    </message>
    <message>
        <source>This removes:</source>
        <translation>将移除：</translation>
    </message>
    <message>
        <source>This needs Edit mode, where time stands still and everything is free.</source>
        <translation>这需要编辑模式；该模式下时间静止，一切免费。</translation>
    </message>
    <message>
        <source>Switch to Edit Mode</source>
        <translation>切换到编辑模式</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>正在导入…</translation>
    </message>
    <message>
        <source>Export Terrain</source>
        <translation>导出地形</translation>
    </message>
    <message>
        <source>Nothing is built here.</source>
        <translation>这里没有任何建筑。</translation>
    </message>
    <message>
        <source>Clear All That Is Built</source>
        <translation>清除所有建造物</translation>
    </message>
    <message>
        <source>The land is clear. Undo brings the city back.</source>
        <translation>土地已清空。撤销可恢复城市。</translation>
    </message>
    <message>
        <source>New City…</source>
        <translation>新建城市…</translation>
    </message>
    <message>
        <source>Resize Map…</source>
        <translation>调整地图大小…</translation>
    </message>
    <message>
        <source>Import Terrain…</source>
        <translation>导入地形…</translation>
    </message>
    <message>
        <source>Export Terrain…</source>
        <translation>导出地形…</translation>
    </message>
    <message>
        <source>City Details…</source>
        <translation>城市信息…</translation>
    </message>
    <message>
        <source>Seeds are planted</source>
        <translation>播下种子</translation>
    </message>
    <message>
        <source>They grow</source>
        <translation>种子生长</translation>
    </message>
    <message>
        <source>They fight for the borders</source>
        <translation>争夺边界</translation>
    </message>
    <message>
        <source>Rivers run to the sea</source>
        <translation>河流入海</translation>
    </message>
    <message>
        <source>Beaches and marsh form</source>
        <translation>沙滩与沼泽形成</translation>
    </message>
    <message>
        <source>Growing the land…</source>
        <translation>正在生成陆地…</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Zone the land, lay roads and power, and balance the budget.</source>
        <translation>规划土地，铺路通电，平衡预算。</translation>
    </message>
    <message>
        <source>Keep four kinds of building in balance, on any land, without end.</source>
        <translation>保持四种建筑的平衡，地形不限，永无终局。</translation>
    </message>
    <message>
        <source>The ZX Spectrum game: one small island and a hundred years.</source>
        <translation>ZX Spectrum 原版游戏：一座小岛，一百年。</translation>
    </message>
    <message>
        <source>New City</source>
        <translation>新城市</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>创建</translation>
    </message>
    <message>
        <source>Free town</source>
        <translation>自由小镇</translation>
    </message>
    <message>
        <source>Original town</source>
        <translation>原版小镇</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>换一批</translation>
    </message>
    <message>
        <source>Try other seeds.</source>
        <translation>试试其他种子。</translation>
    </message>
    <message>
        <source>Watch It Grow</source>
        <translation>观看生成</translation>
    </message>
    <message>
        <source>See how this land comes about.</source>
        <translation>看看这片土地如何形成。</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Start in Edit mode</source>
        <translation>以编辑模式开始</translation>
    </message>
    <message>
        <source>Shape the land for free before you play.</source>
        <translation>开始游戏前免费塑造地形。</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>The same seed and settings always give the same land.</source>
        <translation>相同的种子和设置总会生成相同的地形。</translation>
    </message>
    <message>
        <source>Resize Map</source>
        <translation>调整地图大小</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>调整大小</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>锚点</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>左上</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>上</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>右上</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>居中</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>左下</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>下</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>右下</translation>
    </message>
    <message>
        <source>No land is cut off.</source>
        <translation>不会裁掉任何陆地。</translation>
    </message>
    <message>
        <source>This cuts off:</source>
        <translation>将裁掉：</translation>
    </message>
    <message>
        <source>New cells</source>
        <translation>新增格子</translation>
    </message>
    <message>
        <source>Seed %1</source>
        <translation>种子 %1</translation>
    </message>
    <message>
        <source>Land</source>
        <translation>地形</translation>
    </message>
    <message>
        <source>The share of the map.</source>
        <translation>占地图的比例。</translation>
    </message>
    <message>
        <source>The share of the land.</source>
        <translation>占陆地的比例。</translation>
    </message>
    <message>
        <source>A larger map has more rivers than this.</source>
        <translation>地图越大，河流会比此数更多。</translation>
    </message>
    <message>
        <source>Seeds that are further apart give broader woods and smoother coasts.</source>
        <translation>种子间距越大，树林越宽广，海岸越平滑。</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>“%1” has %2 × %3 pixels, and a map has at most %4 cells a side.</source>
        <translation>“%1”有 %2 × %3 像素，而地图每边最多 %4 格。</translation>
    </message>
    <message>
        <source>“%1” is not a PNG picture, or it is damaged.</source>
        <translation>“%1”不是 PNG 图片，或已损坏。</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Fit Whole Map</source>
        <translation>显示全图</translation>
    </message>
    <message>
        <source>Reset Zoom</source>
        <translation>重置缩放</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Minimap</source>
        <translation>小地图</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>地图</translation>
    </message>
    <message>
        <source>Press Enter for a cursor, move it with the arrow keys, and press Enter to use the tool.</source>
        <translation>按 Enter 显示光标，用方向键移动，再按 Enter 使用工具。</translation>
    </message>
    <message>
        <source>Click or drag to move the view.</source>
        <translation>单击或拖动可移动视图。</translation>
    </message>
    <message>
        <source>Click to see</source>
        <translation>单击查看</translation>
    </message>
    <message>
        <source>Advice</source>
        <translation>建议</translation>
    </message>
    <message>
        <source>Nothing to report. Advice and news appear here as the city runs.</source>
        <translation>暂无消息。城市运行时，建议和新闻会显示在这里。</translation>
    </message>
    <message>
        <source>Last year</source>
        <translation>去年</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>预估</translation>
    </message>
    <message>
        <source>Left unpaid</source>
        <translation>未付款项</translation>
    </message>
    <message>
        <source>A higher tax brings in more, and lowers demand.</source>
        <translation>税率越高，收入越多，但需求会下降。</translation>
    </message>
    <message>
        <source>Funding</source>
        <translation>拨款</translation>
    </message>
    <message>
        <source>Underfunded roads and rails crumble.</source>
        <translation>拨款不足时，道路和铁路会破损。</translation>
    </message>
    <message>
        <source>Underfunded stations cover less ground.</source>
        <translation>拨款不足时，覆盖范围会缩小。</translation>
    </message>
    <message>
        <source>Pause at each budget</source>
        <translation>每次预算时暂停</translation>
    </message>
    <message>
        <source>The money will not cover the next budget.</source>
        <translation>资金不足以支付下一次预算。</translation>
    </message>
    <message>
        <source>The money did not cover the last budget.</source>
        <translation>资金不足以支付上一次预算。</translation>
    </message>
    <message>
        <source>Raise the tax or lower the funding.</source>
        <translation>请提高税率或削减拨款。</translation>
    </message>
    <message>
        <source>Disasters</source>
        <translation>灾难</translation>
    </message>
    <message>
        <source>Random Disasters</source>
        <translation>随机灾难</translation>
    </message>
    <message>
        <source>Approval</source>
        <translation>支持率</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>等级</translation>
    </message>
    <message>
        <source>Next class above</source>
        <translation>升级需超过</translation>
    </message>
    <message>
        <source>Change in the year</source>
        <translation>年内变化</translation>
    </message>
    <message>
        <source>Assessed value</source>
        <translation>资产估值</translation>
    </message>
    <message>
        <source>Worst problems</source>
        <translation>最严重的问题</translation>
    </message>
    <message>
        <source>What made the score</source>
        <translation>得分构成</translation>
    </message>
    <message>
        <source>A perfect city</source>
        <translation>完美城市</translation>
    </message>
    <message>
        <source>This year&apos;s rating</source>
        <translation>今年评分</translation>
    </message>
    <message>
        <source>Last year&apos;s score</source>
        <translation>去年得分</translation>
    </message>
    <message>
        <source>Score: the mean of the two</source>
        <translation>得分：两者的平均值</translation>
    </message>
    <message>
        <source>Score, out of %1</source>
        <translation>得分（满分 %1）</translation>
    </message>
    <message>
        <source>%1 since last year</source>
        <translation>较去年 %1</translation>
    </message>
    <message>
        <source>The people judge each January.</source>
        <translation>市民每年一月进行评价。</translation>
    </message>
    <message>
        <source>Evaluation</source>
        <translation>评价</translation>
    </message>
    <message>
        <source>Odds in a week</source>
        <translation>一周内的概率</translation>
    </message>
    <message>
        <source>Grows</source>
        <translation>增长</translation>
    </message>
    <message>
        <source>Declines</source>
        <translation>衰退</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>Show the overlay that explains it</source>
        <translation>显示可说明原因的图层</translation>
    </message>
    <message>
        <source>Column %1, row %2</source>
        <translation>第 %1 列，第 %2 行</translation>
    </message>
    <message>
        <source>Click anything on the map with the Inspect tool to see how it is doing, and why.</source>
        <translation>用“查看”工具单击地图上的任意位置，了解其状况及原因。</translation>
    </message>
    <message>
        <source>Show Me</source>
        <translation>带我去看</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>查看器</translation>
    </message>
    <message>
        <source>%1 at %2, %3</source>
        <translation>%1（%2, %3）</translation>
    </message>
    <message>
        <source>The %1 most pressing</source>
        <translation>最紧迫的 %1 个</translation>
    </message>
    <message numerus="yes">
        <source>%n zone(s) in trouble</source>
        <translation>
            <numerusform>%n 个区域有问题</numerusform>
        </translation>
    </message>
    <message>
        <source>Troubled Zones</source>
        <translation>问题区域</translation>
    </message>
    <message>
        <source>A picture of %1 × %2 pixels is too large. Choose fewer pixels for each cell.</source>
        <translation>%1 × %2 像素的图片太大。请减少每格的像素数。</translation>
    </message>
    <message>
        <source>Sandworm</source>
        <translation>沙虫</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>生命</translation>
    </message>
    <message>
        <source>Best score</source>
        <translation>最高分</translation>
    </message>
    <message>
        <source>Move: mouse or arrows
Fire: click or Space
Pause: P
Full screen: Alt+Enter
Close: Esc</source>
        <translation>移动：鼠标或方向键
开火：单击或空格
暂停：P
全屏：Alt+Enter
关闭：Esc</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>游戏结束</translation>
    </message>
    <message>
        <source>%1, %2 · population %3 · funds %4</source>
        <extracomment>A scenario&apos;s city, its year, its population and its funds.</extracomment>
        <translation>%1，%2 · 人口 %3 · 资金 %4</translation>
    </message>
    <message>
        <source>&amp;Find the 1989 Scenarios…</source>
        <translation>查找 1989 年版场景(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>开始(&amp;P)</translation>
    </message>
    <message>
        <source>Scenarios</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>Install the micropolis-data package, or pick the folder with the files snro.111 to snro.888.</source>
        <translation>请安装 micropolis-data 软件包，或选择含有 snro.111 至 snro.888 文件的文件夹。</translation>
    </message>
    <message>
        <source>From 1989</source>
        <translation>1989 年版</translation>
    </message>
    <message>
        <source>That folder does not have the files snro.111 to snro.888.</source>
        <translation>该文件夹中没有 snro.111 至 snro.888 文件。</translation>
    </message>
    <message>
        <source>&amp;Win as soon as the goals are met</source>
        <translation>达成目标即获胜(&amp;W)</translation>
    </message>
    <message>
        <source>Save as Scenario</source>
        <translation>另存为场景</translation>
    </message>
    <message>
        <source>&amp;Title:</source>
        <translation>标题(&amp;T)：</translation>
    </message>
    <message>
        <source>&amp;Briefing:</source>
        <translation>简报(&amp;B)：</translation>
    </message>
    <message>
        <source>Goals:</source>
        <translation>目标：</translation>
    </message>
    <message>
        <source>&amp;Years:</source>
        <translation>年数(&amp;Y)：</translation>
    </message>
    <message>
        <source>&amp;Events:</source>
        <translation>事件(&amp;E)：</translation>
    </message>
    <message>
        <source>No goal</source>
        <translation>无目标</translation>
    </message>
    <message>
        <source>above</source>
        <translation>高于</translation>
    </message>
    <message>
        <source>below</source>
        <translation>低于</translation>
    </message>
    <message>
        <source>Goal %1</source>
        <translation>目标 %1</translation>
    </message>
    <message>
        <source>Disaster</source>
        <translation>灾难</translation>
    </message>
    <message>
        <source>Months after the start</source>
        <translation>开始后的月数</translation>
    </message>
    <message>
        <source>Add an event</source>
        <translation>添加事件</translation>
    </message>
    <message>
        <source>Remove this event</source>
        <translation>移除此事件</translation>
    </message>
    <message>
        <source>Go to a zone that is still waiting.</source>
        <translation>前往仍在等待的区域。</translation>
    </message>
    <message>
        <source>Start the Clock</source>
        <translation>启动时钟</translation>
    </message>
    <message>
        <source>Pick this tool. It is also in the tool box on the left.</source>
        <translation>选择此工具。左侧工具箱中也有。</translation>
    </message>
    <message>
        <source>Saved the scenario as “%1”. Open it to play.</source>
        <translation>场景已保存为“%1”。打开即可游玩。</translation>
    </message>
    <message>
        <source>Write Scenario</source>
        <translation>写入场景</translation>
    </message>
    <message>
        <source>S&amp;cenarios…</source>
        <translation>场景(&amp;C)…</translation>
    </message>
    <message>
        <source>Save as Scenar&amp;io…</source>
        <translation>另存为场景(&amp;I)…</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>第 %1 步，共 %2 步</translation>
    </message>
    <message>
        <source>Briefing</source>
        <translation>简报</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Go back to the start of the scenario.</source>
        <translation>回到场景的开头。</translation>
    </message>
    <message>
        <source>Leave the scenario and keep the city</source>
        <translation>退出场景并保留城市</translation>
    </message>
    <message>
        <source>Play On</source>
        <translation>继续游戏</translation>
    </message>
    <message>
        <source>Scenarios…</source>
        <translation>场景…</translation>
    </message>
    <message>
        <source>Pick another scenario.</source>
        <translation>选择其他场景。</translation>
    </message>
    <message>
        <source>The clock is stopped. Look around, then run it; you can build while it is paused.</source>
        <translation>时钟已停止。先四处看看，再开始运行；暂停时也可以建造。</translation>
    </message>
    <message>
        <source>You have won!</source>
        <translation>你赢了！</translation>
    </message>
    <message>
        <source>Time is up, and you fell short.</source>
        <translation>时间到，目标未能达成。</translation>
    </message>
    <message>
        <source>Leave Scenario</source>
        <translation>退出场景</translation>
    </message>
    <message>
        <source>Go back to the present first.</source>
        <translation>请先回到现在。</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s)</source>
        <translation>
            <numerusform>%n 格</numerusform>
        </translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>剪切</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Bulldoze Selection</source>
        <translation>推平选区</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>全选</translation>
    </message>
    <message>
        <source>Flip Horizontally</source>
        <translation>水平翻转</translation>
    </message>
    <message>
        <source>Flip Vertically</source>
        <translation>垂直翻转</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Regenerate Selection</source>
        <translation>重新生成选区</translation>
    </message>
    <message>
        <source>Tool Options</source>
        <translation>工具选项</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>笔刷</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>直线</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>矩形</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>椭圆</translation>
    </message>
    <message>
        <source>Flood Fill</source>
        <translation>填充</translation>
    </message>
    <message>
        <source>Wider Brush</source>
        <translation>加粗笔刷</translation>
    </message>
    <message>
        <source>Narrower Brush</source>
        <translation>缩小笔刷</translation>
    </message>
    <message>
        <source>Square Brush</source>
        <translation>方形笔刷</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>散布</translation>
    </message>
    <message>
        <source>Streets and Wires</source>
        <translation>街道和电线</translation>
    </message>
    <message>
        <source>Width in cells</source>
        <translation>宽度（格）</translation>
    </message>
    <message>
        <source>Add streets and wires</source>
        <translation>附带街道和电线</translation>
    </message>
    <message>
        <source>Hold Shift while you drag to do the opposite.</source>
        <translation>拖动时按住 Shift 则效果相反。</translation>
    </message>
    <message>
        <source>Inspect</source>
        <translation>查看</translation>
    </message>
    <message>
        <source>Click anything to see how it is doing, and why.</source>
        <translation>单击任意位置，了解其状况及原因。</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>Drag over a district to copy it.</source>
        <translation>拖动框选一片街区以复制。</translation>
    </message>
    <message>
        <source>Pick</source>
        <translation>吸取</translation>
    </message>
    <message>
        <source>Click anything to take the tool that makes it.</source>
        <translation>单击任意对象，取用建造它的工具。</translation>
    </message>
    <message>
        <source>Click to build what you copied.</source>
        <translation>单击以建造复制的内容。</translation>
    </message>
    <message>
        <source>Drag a rough course, and a river winds along it.</source>
        <translation>拖出大致走向，河流便会沿线蜿蜒而成。</translation>
    </message>
    <message>
        <source>Grow</source>
        <translation>扩展</translation>
    </message>
    <message>
        <source>Spreads the ground that you start on into its neighbours.</source>
        <translation>将起点处的地形向周围扩展。</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>平滑</translation>
    </message>
    <message>
        <source>Rounds off coasts and edges, and removes specks.</source>
        <translation>让海岸和边缘更圆滑，并去除杂点。</translation>
    </message>
    <message>
        <source>Published</source>
        <translation>公开纪录</translation>
    </message>
    <message>
        <source>Solver</source>
        <translation>求解器</translation>
    </message>
    <message>
        <source>Hall of Fame</source>
        <translation>名人堂</translation>
    </message>
    <message>
        <source>Played by</source>
        <translation>操作方式</translation>
    </message>
    <message>
        <source>From</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>The final population, in thousands.</source>
        <translation>最终人口，以千人计。</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>键盘</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>鼠标</translation>
    </message>
    <message>
        <source>Sim Town is a one-line ZX Spectrum game by Digital Prawn with Einar Saukas (2007).</source>
        <translation>Sim Town 是 Digital Prawn 与 Einar Saukas 创作的 ZX Spectrum 单行代码游戏（2007 年）。</translation>
    </message>
    <message>
        <source>This game did not earn a new place.</source>
        <translation>本局未获得新名次。</translation>
    </message>
    <message>
        <source>Your name:</source>
        <translation>你的名字：</translation>
    </message>
    <message>
        <source>Your town</source>
        <translation>你的小镇</translation>
    </message>
    <message>
        <source>%1 people in the year 2000: %2 of the best possible by keyboard.</source>
        <translation>2000 年人口为 %1：达到键盘理论最佳的 %2。</translation>
    </message>
    <message>
        <source>%1 people in the year 2000: %2 of the best possible by mouse.</source>
        <translation>2000 年人口为 %1：达到鼠标理论最佳的 %2。</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>再玩一局</translation>
    </message>
    <message>
        <source>Watch the Best Game</source>
        <translation>观看最佳玩法</translation>
    </message>
    <message>
        <source>Go On as a Free Town</source>
        <translation>以自由小镇继续</translation>
    </message>
    <message>
        <source>Play past 2000, with demolition and reclaiming.</source>
        <translation>在 2000 年后继续游戏，可拆除和填海。</translation>
    </message>
    <message>
        <source>Final Score</source>
        <translation>最终得分</translation>
    </message>
    <message>
        <source>Score: %1</source>
        <translation>得分：%1</translation>
    </message>
    <message>
        <source>New Town Game</source>
        <translation>新建小镇游戏</translation>
    </message>
    <message>
        <source>Sim Town: grow the largest town between 1900 and 2000.</source>
        <translation>Sim Town：在 1900 至 2000 年间建成最大的小镇。</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Shows the best next building. The game then cannot enter the hall of fame.</source>
        <translation>显示下一座最佳建筑。使用后本局无法进入名人堂。</translation>
    </message>
    <message>
        <source>Best Game</source>
        <translation>最佳玩法</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Starts again in 1900, on an empty island.</source>
        <translation>回到 1900 年，在空岛上重新开始。</translation>
    </message>
    <message>
        <source>Final Score…</source>
        <translation>最终得分…</translation>
    </message>
    <message>
        <source>Hall of Fame…</source>
        <translation>名人堂…</translation>
    </message>
    <message>
        <source>By Keyboard</source>
        <translation>用键盘</translation>
    </message>
    <message>
        <source>By Mouse</source>
        <translation>用鼠标</translation>
    </message>
    <message>
        <source>From This Position</source>
        <translation>从当前局面</translation>
    </message>
    <message>
        <source>The town grows while its imbalance is under 0.5.</source>
        <translation>失衡度低于 0.5 时，小镇会增长。</translation>
    </message>
    <message>
        <source>A larger town, in better balance, grows faster.</source>
        <translation>小镇越大、越平衡，增长越快。</translation>
    </message>
    <message>
        <source>$1M once there are over 20,000 people, and $1M more for each 100,000.</source>
        <translation>人口超过 20,000 后为 $1M，每 100,000 人再加 $1M。</translation>
    </message>
    <message>
        <source>The century is over. The score is %1.</source>
        <translation>这个世纪结束了。得分为 %1。</translation>
    </message>
    <message>
        <source>Next time, reach balance before the money runs out.</source>
        <translation>下次请在资金耗尽前达到平衡。</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
    </message>
    <message>
        <source>The solver is playing.</source>
        <translation>求解器正在操作。</translation>
    </message>
    <message>
        <source>Build or move to take over.</source>
        <translation>建造或移动即可接手。</translation>
    </message>
    <message>
        <source>After the waiting orders: imbalance %1, growth a year %2</source>
        <translation>排队指令完成后：失衡度 %1，年增长 %2</translation>
    </message>
    <message>
        <source>Arrows or Q A O P move, and R C I E build. Or pick a tool and click.</source>
        <translation>方向键或 Q A O P 移动，R C I E 建造。也可选择工具后单击。</translation>
    </message>
    <message>
        <source>Tax a year</source>
        <translation>年税收</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>慢速</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>快速</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>更快</translation>
    </message>
    <message>
        <source>As Fast as Possible</source>
        <translation>最快</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>单步</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Unnamed city</source>
        <translation>未命名城市</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>Full Screen</source>
        <translation>全屏</translation>
    </message>
    <message>
        <source>Preferences…</source>
        <translation>首选项…</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>面板</translation>
    </message>
    <message>
        <source>Back to the Game</source>
        <translation>返回游戏</translation>
    </message>
    <message>
        <source>Edit mode: time stands still and everything is free.</source>
        <translation>编辑模式：时间静止，一切免费。</translation>
    </message>
    <message>
        <source>Undo: %1</source>
        <translation>撤销：%1</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo: %1</source>
        <translation>重做：%1</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Edit Mode</source>
        <translation>编辑模式</translation>
    </message>
    <message>
        <source>Stop time, shape the land and build for free.</source>
        <translation>停止时间，免费塑造地形和建造。</translation>
    </message>
    <message>
        <source>Reset Layout</source>
        <translation>重置布局</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>工具(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;City</source>
        <translation>城市(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Land</source>
        <translation>地形(&amp;L)</translation>
    </message>
    <message>
        <source>C&amp;ompare</source>
        <translation>比较(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>Overlays</source>
        <translation>图层</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Recent cities</source>
        <translation>最近的城市</translation>
    </message>
    <message>
        <source>New Island</source>
        <translation>新建岛屿</translation>
    </message>
    <message>
        <source>Start from bare land</source>
        <translation>从一片空地开始</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>A saved city, or a classic one</source>
        <translation>已保存的城市或经典城市</translation>
    </message>
    <message>
        <source>A guided first town, and challenges</source>
        <translation>新手引导与各种挑战</translation>
    </message>
    <message>
        <source>Town Game</source>
        <translation>小镇游戏</translation>
    </message>
    <message>
        <source>Four buildings, a hundred years</source>
        <translation>四种建筑，一百年</translation>
    </message>
    <message>
        <source>Explore This City</source>
        <translation>探索这座城市</translation>
    </message>
    <message>
        <source>Play with a copy of it</source>
        <translation>用它的副本来玩</translation>
    </message>
    <message>
        <source>Plays a city with the seeds 1 to --runs on all cores, and writes the 10th, 50th and 90th percentile of each figure for each year.</source>
        <translation>用种子 1 到 --runs 在所有核心上运行城市，并写出每年各项数据的第 10、50 和 90 百分位数。</translation>
    </message>
    <message>
        <source>How far ahead to look (20).</source>
        <translation>预测的年数（20）。</translation>
    </message>
    <message>
        <source>How many seeds to play (32).</source>
        <translation>运行的种子数（32）。</translation>
    </message>
    <message>
        <source>Write the table there, and not to standard output.</source>
        <translation>将表格写入此处，而非标准输出。</translation>
    </message>
    <message>
        <source>Forecast: %1%</source>
        <translation>预测：%1%</translation>
    </message>
    <message>
        <source>Play many futures, and give the spread of each figure.</source>
        <translation>模拟多种未来，给出各项数据的分布。</translation>
    </message>
    <message>
        <source>To begin, build a coal plant. Drag out residential and industrial zones beside it, with “Add streets and wires” ticked. Then press Run.</source>
        <translation>先建一座燃煤电厂。勾选“附带街道和电线”，在旁边拖出住宅区和工业区，然后按“运行”。</translation>
    </message>
    <message>
        <source>Not comparable, as the rules differ: %1.</source>
        <translation>规则不同，无法比较：%1。</translation>
    </message>
    <message>
        <source>--%1 takes WxH in cells, from %2 to %3, not “%4”.</source>
        <translation>--%1 应为以格为单位的 WxH，从 %2 到 %3，而不是“%4”。</translation>
    </message>
    <message>
        <source>Interrupted before any row was ready. Nothing was written.</source>
        <translation>已中断，尚未算出任何一行。未写入任何内容。</translation>
    </message>
    <message>
        <source>Interrupted. The table has %1 of the %2 combinations of values.</source>
        <translation>已中断。表中包含 %2 种取值组合中的 %1 种。</translation>
    </message>
    <message>
        <source>Use at most so many threads. The figures are the same.</source>
        <translation>最多使用的线程数。结果不变。</translation>
    </message>
    <message>
        <source>%1 rules are only played on their own island.</source>
        <translation>%1规则只能在其专属岛屿上使用。</translation>
    </message>
    <message>
        <source>--name is not UTF-8 text.</source>
        <translation>--name 不是 UTF-8 文本。</translation>
    </message>
    <message>
        <source>standard output</source>
        <translation>标准输出</translation>
    </message>
    <message>
        <source>Standard output or standard error already goes there.</source>
        <translation>标准输出或标准错误已指向该处。</translation>
    </message>
    <message>
        <source>It is a city. Add --force to replace it.</source>
        <translation>这是一个城市文件。加上 --force 可将其替换。</translation>
    </message>
    <message>
        <source>--set takes KEY=VALUE, not “%1”.</source>
        <translation>--set 应为 KEY=VALUE，而不是“%1”。</translation>
    </message>
    <message>
        <source>Set a parameter. This can be given several times.</source>
        <translation>设置参数。可多次指定。</translation>
    </message>
    <message>
        <source>%1: off.</source>
        <translation>%1：关闭。</translation>
    </message>
    <message>
        <source>%1: from %2 to %3.</source>
        <translation>%1：%2 到 %3。</translation>
    </message>
    <message>
        <source>%1: one of %2.</source>
        <translation>%1：%2 之一。</translation>
    </message>
    <message>
        <source>Year %1 (%2%)</source>
        <translation>第 %1 年（%2%）</translation>
    </message>
    <message>
        <source>Interrupted in the year %1. The city was saved as far as it got.</source>
        <translation>已在 %1 年中断。城市已按当时的进度保存。</translation>
    </message>
    <message>
        <source>Interrupted in the year %1.</source>
        <translation>已在 %1 年中断。</translation>
    </message>
    <message>
        <source>--keys and --from cannot both be standard input.</source>
        <translation>--keys 和 --from 不能同为标准输入。</translation>
    </message>
    <message>
        <source>Interrupted. This is the best game that was found so far.</source>
        <translation>已中断。这是目前找到的最佳玩法。</translation>
    </message>
    <message numerus="yes">
        <source>%n building(s) that the format does not have became rubble.</source>
        <translation>
            <numerusform>%n 座该格式不支持的建筑变成了瓦砾。</numerusform>
        </translation>
    </message>
    <message>
        <source>The city’s name became “%1”.</source>
        <translation>城市名称变成了“%1”。</translation>
    </message>
    <message>
        <source>Random disasters will be on again.</source>
        <translation>随机灾难将重新开启。</translation>
    </message>
    <message>
        <source>The tornado or monster was left out.</source>
        <translation>龙卷风或怪兽已被略去。</translation>
    </message>
    <message>
        <source>Of the history, only people, crime, pollution and cash flow were kept, for %1 years.</source>
        <translation>历史记录中只保留了 %1 年的人数、犯罪、污染和现金流。</translation>
    </message>
    <message>
        <source>This version of Holm does not know “%1”.</source>
        <translation>此版本的 Holm 无法识别“%1”。</translation>
    </message>
    <message>
        <source>Residents and jobs added together, or the residents alone in a Town, which has no jobs.</source>
        <translation>居民与岗位之和；小镇没有岗位，只计居民。</translation>
    </message>
    <message>
        <source>%1 takes one of %2, not “%3”.</source>
        <translation>%1 应为 %2 之一，而不是“%3”。</translation>
    </message>
    <message>
        <source>%1 takes a whole number from %2 to %3, not “%4”.</source>
        <translation>%1 应为 %2 到 %3 的整数，而不是“%4”。</translation>
    </message>
    <message>
        <source>%1 takes a number from %2 to %3, not “%4”.</source>
        <translation>%1 应为 %2 到 %3 的数，而不是“%4”。</translation>
    </message>
    <message>
        <source>%1 rules have no parameter “%2”.</source>
        <translation>%1规则没有“%2”参数。</translation>
    </message>
    <message>
        <source>The nearest: %1.</source>
        <translation>最接近的有：%1。</translation>
    </message>
    <message>
        <source>%1 rules have no scenarios.</source>
        <translation>%1规则没有场景。</translation>
    </message>
    <message>
        <source>The scenario&apos;s verdict does not match its goals.</source>
        <translation>场景的结果与其目标不符。</translation>
    </message>
    <message>
        <source>No more residents will move in until the city has a stadium.</source>
        <translation>建成体育场之前，不会再有居民迁入。</translation>
    </message>
    <message>
        <source>The tax is driving residents and jobs away.</source>
        <translation>高税率正在造成居民和岗位流失。</translation>
    </message>
    <message>
        <source>The population has passed %1. New class: %2.</source>
        <translation>人口已超过 %1。新等级：%2。</translation>
    </message>
    <message>
        <source>Residents follow jobs: zone industry and commerce, or lower the tax.</source>
        <translation>有岗位才有居民：请规划工业区和商业区，或降低税率。</translation>
    </message>
    <message>
        <source>Jobs follow residents: zone more homes, or lower the tax.</source>
        <translation>有居民才有岗位：请规划更多住宅区，或降低税率。</translation>
    </message>
    <message>
        <source>It is full of houses, and too few residents and jobs are near for flats: density is %1 and must pass %2.</source>
        <translation>这里已盖满独栋住宅，但附近居民和岗位太少，无法建公寓：密度为 %1，须超过 %2。</translation>
    </message>
    <message>
        <source>$ a year</source>
        <translation>$/年</translation>
    </message>
    <message>
        <source>Money ($)</source>
        <translation>金额（$）</translation>
    </message>
    <message>
        <source>% of population</source>
        <translation>占人口的 %</translation>
    </message>
    <message>
        <source>The people who live in residential zones.</source>
        <translation>住在住宅区的人。</translation>
    </message>
    <message>
        <source>Commercial jobs</source>
        <translation>商业岗位</translation>
    </message>
    <message>
        <source>The jobs in commercial zones, each counted as one person.</source>
        <translation>商业区的岗位，每个岗位计为一人。</translation>
    </message>
    <message>
        <source>Industrial jobs</source>
        <translation>工业岗位</translation>
    </message>
    <message>
        <source>The jobs in industrial zones, each counted as one person.</source>
        <translation>工业区的岗位，每个岗位计为一人。</translation>
    </message>
    <message>
        <source>The tax collected at the latest yearly budget.</source>
        <translation>最近一次年度预算的税收。</translation>
    </message>
    <message>
        <source>What the latest yearly budget paid for roads and rails.</source>
        <translation>最近一次年度预算用于道路和铁路的支出。</translation>
    </message>
    <message>
        <source>What the latest yearly budget paid for police stations.</source>
        <translation>最近一次年度预算用于警察局的支出。</translation>
    </message>
    <message>
        <source>What the latest yearly budget paid for fire stations.</source>
        <translation>最近一次年度预算用于消防站的支出。</translation>
    </message>
    <message>
        <source>The taxes less the spending of the latest yearly budget, without the cost of building.</source>
        <translation>最近一次年度预算的税收减去支出，不含建设费用。</translation>
    </message>
    <message>
        <source>The money that the city has, in dollars.</source>
        <translation>城市拥有的资金，以美元为单位。</translation>
    </message>
    <message>
        <source>The residents, as a share of the population.</source>
        <translation>居民占人口的比例。</translation>
    </message>
    <message>
        <source>The commercial jobs, as a share of the population.</source>
        <translation>商业岗位占人口的比例。</translation>
    </message>
    <message>
        <source>The industrial jobs, as a share of the population.</source>
        <translation>工业岗位占人口的比例。</translation>
    </message>
    <message>
        <source>How strongly residential zones tend to grow or decline, from -2,000 to 2,000.</source>
        <translation>住宅区增长或衰退的倾向，从 -2,000 到 2,000。</translation>
    </message>
    <message>
        <source>How strongly commercial zones tend to grow or decline, from -1,500 to 1,500.</source>
        <translation>商业区增长或衰退的倾向，从 -1,500 到 1,500。</translation>
    </message>
    <message>
        <source>How strongly industrial zones tend to grow or decline, from -1,500 to 1,500.</source>
        <translation>工业区增长或衰退的倾向，从 -1,500 到 1,500。</translation>
    </message>
    <message>
        <source>Job balance</source>
        <translation>职住平衡</translation>
    </message>
    <message>
        <source>Jobs less residents, divided by the population: from -1 with only residents to 1 with only jobs.</source>
        <translation>岗位与居民之差除以人口：从 -1（只有居民）到 1（只有岗位）。</translation>
    </message>
    <message>
        <source>The mean crime of the developed land, from 0 to 250.</source>
        <translation>已开发土地的平均犯罪值，从 0 到 250。</translation>
    </message>
    <message>
        <source>The mean pollution of the land that has any, from 0 to 255.</source>
        <translation>受污染土地的平均污染值，从 0 到 255。</translation>
    </message>
    <message>
        <source>The mean value of the developed land, from 0 to 250.</source>
        <translation>已开发土地的平均地价，从 0 到 250。</translation>
    </message>
    <message>
        <source>The mean traffic of the developed land, times 2.4, at the latest yearly evaluation.</source>
        <translation>最近一次年度评价时，已开发土地的平均车流乘以 2.4。</translation>
    </message>
    <message>
        <source>The mean of the latest yearly rating and the score before it, from 0 to 1,000.</source>
        <translation>最近一次年度评分与此前得分的平均值，从 0 到 1,000。</translation>
    </message>
    <message>
        <source>%1 jobs for %2 residents</source>
        <translation>%1 个岗位，%2 名居民</translation>
    </message>
    <message>
        <source>More residents</source>
        <translation>居民较多</translation>
    </message>
    <message>
        <source>Fires, floods and the other disasters strike by chance.</source>
        <translation>火灾、洪水及其他灾难会随机发生。</translation>
    </message>
    <message>
        <source>$M a year</source>
        <translation>$M/年</translation>
    </message>
    <message>
        <source>Money ($M)</source>
        <translation>金额（$M）</translation>
    </message>
    <message>
        <source>% of weight</source>
        <translation>占权重的 %</translation>
    </message>
    <message>
        <source>Shares of the weight</source>
        <translation>权重占比</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Town taxes</source>
        <translation>小镇税收</translation>
    </message>
    <message>
        <source>The latest yearly tax of a Town, in millions.</source>
        <translation>小镇最近一年的税收，以百万为单位。</translation>
    </message>
    <message>
        <source>Town funds</source>
        <translation>小镇资金</translation>
    </message>
    <message>
        <source>The money that a Town has, in millions.</source>
        <translation>小镇拥有的资金，以百万为单位。</translation>
    </message>
    <message>
        <source>Residential weight</source>
        <translation>住宅权重</translation>
    </message>
    <message>
        <source>The homes&apos; share of the weight of all a Town&apos;s buildings, which is best at a quarter.</source>
        <translation>住宅在小镇全部建筑权重中的占比，以四分之一为最佳。</translation>
    </message>
    <message>
        <source>Commercial weight</source>
        <translation>商业权重</translation>
    </message>
    <message>
        <source>The shops&apos; share of the weight of all a Town&apos;s buildings, which is best at a quarter.</source>
        <translation>商店在小镇全部建筑权重中的占比，以四分之一为最佳。</translation>
    </message>
    <message>
        <source>Industrial weight</source>
        <translation>工业权重</translation>
    </message>
    <message>
        <source>The factories&apos; share of the weight of all a Town&apos;s buildings, which is best at a quarter.</source>
        <translation>工厂在小镇全部建筑权重中的占比，以四分之一为最佳。</translation>
    </message>
    <message>
        <source>Power weight</source>
        <translation>电力权重</translation>
    </message>
    <message>
        <source>The plants&apos; share of the weight of all a Town&apos;s buildings, which is best at a quarter.</source>
        <translation>电厂在小镇全部建筑权重中的占比，以四分之一为最佳。</translation>
    </message>
    <message>
        <source>How far the four kinds&apos; weights are from a quarter each, added up: a Town grows while it is under 0.5.</source>
        <translation>四类建筑的权重各自与四分之一的差距之和：低于 0.5 时小镇就会增长。</translation>
    </message>
    <message>
        <source>The waiting orders use up the funds, and no tax would come in time for this.</source>
        <translation>排队的指令会用完资金，税收也来不及为此入账。</translation>
    </message>
    <message>
        <source>The town has no money, and no tax would come in time for this.</source>
        <translation>小镇没有钱，税收也来不及为此入账。</translation>
    </message>
    <message>
        <source>Residents: %1</source>
        <translation>居民：%1</translation>
    </message>
    <message>
        <source>The residents are shared among the homes: %1 in each.</source>
        <translation>居民平均分配到各住宅：每栋 %1 人。</translation>
    </message>
    <message>
        <source>Nothing can be built at %1, %2.</source>
        <translation>%1, %2 处无法建造。</translation>
    </message>
    <message>
        <source>not recorded</source>
        <translation>未记录</translation>
    </message>
    <message>
        <source>%1 rules have no disasters.</source>
        <translation>%1规则没有灾难。</translation>
    </message>
    <message numerus="yes">
        <source>Lots or cells were skipped on %n more line(s).</source>
        <translation>
            <numerusform>另有 %n 行跳过了地块或格子。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n lot(s). At %1 %2: %3</source>
        <translation>
            <numerusform>已跳过 %n 个地块。%1 %2 处：%3</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n cell(s). At %1 %2: %3</source>
        <translation>
            <numerusform>已跳过 %n 格。%1 %2 处：%3</numerusform>
        </translation>
    </message>
    <message>
        <source>There is not enough memory for this forecast.</source>
        <translation>内存不足，无法进行此预测。</translation>
    </message>
    <message>
        <source>The forecast failed: %1</source>
        <translation>预测失败：%1</translation>
    </message>
    <message>
        <source>Open sea</source>
        <translation>远海</translation>
    </message>
    <message>
        <source>Open sea is all water, so its share of water cannot be set.</source>
        <translation>远海全是水域，因此无法设置水域占比。</translation>
    </message>
    <message>
        <source>Forecast from %1, with nothing more built. Dashes mark the median, and eight runs in ten fall within the band.</source>
        <translation>从 %1 起的预测，假设不再建造。虚线为中位数，八成的结果落在色带内。</translation>
    </message>
    <message>
        <source>The city has changed, so the forecast was stopped.</source>
        <translation>城市已发生变化，预测已停止。</translation>
    </message>
    <message>
        <source>%1B</source>
        <extracomment>Thousands of millions, on an axis.</extracomment>
        <translation>%1B</translation>
    </message>
    <message>
        <source>%1T</source>
        <extracomment>Millions of millions, on an axis.</extracomment>
        <translation>%1T</translation>
    </message>
    <message>
        <source>“%1” was too many changes ago to undo.</source>
        <translation>“%1”之后的更改太多，无法撤销。</translation>
    </message>
    <message>
        <source>“%1” was too long ago to undo. The timeline can go further back.</source>
        <translation>“%1”太久远，无法撤销。可用时间轴回溯到更早。</translation>
    </message>
    <message>
        <source>Paused in %1 for a disaster at %2, %3.</source>
        <translation>已于 %1 暂停：%2, %3 处发生灾难。</translation>
    </message>
    <message>
        <source>Paused in %1: the population has fallen from %2 to %3.</source>
        <translation>已于 %1 暂停：人口从 %2 降至 %3。</translation>
    </message>
    <message>
        <source>Paused in %1: the treasury is empty.</source>
        <translation>已于 %1 暂停：资金已耗尽。</translation>
    </message>
    <message>
        <source>Ready?</source>
        <translation>准备好了吗？</translation>
    </message>
    <message>
        <source>Click or press Space to start.</source>
        <translation>单击或按空格开始。</translation>
    </message>
    <message>
        <source>&amp;Random disasters as well</source>
        <translation>同时启用随机灾难(&amp;R)</translation>
    </message>
    <message>
        <source>Show the Scenario&apos;s Verdict</source>
        <translation>显示场景结果</translation>
    </message>
    <message>
        <source>Go on with no goal. The city keeps the verdict.</source>
        <translation>不设目标继续游戏。城市会保留此结果。</translation>
    </message>
    <message>
        <source>As it stood in %1</source>
        <translation>截至 %1</translation>
    </message>
    <message>
        <source>The recovered city is in the other window.</source>
        <translation>恢复的城市在另一个窗口中。</translation>
    </message>
    <message>
        <source>Something went wrong: %1</source>
        <translation>出错了：%1</translation>
    </message>
    <message>
        <source>Something went wrong.</source>
        <translation>出错了。</translation>
    </message>
    <message>
        <source>Pause For</source>
        <translation>自动暂停</translation>
    </message>
    <message>
        <source>A Disaster</source>
        <translation>发生灾难时</translation>
    </message>
    <message>
        <source>A Collapse of the Population</source>
        <translation>人口骤减时</translation>
    </message>
    <message>
        <source>An Empty Treasury</source>
        <translation>资金耗尽时</translation>
    </message>
    <message>
        <source>Undo went back to %1.</source>
        <translation>撤销后已回到 %1。</translation>
    </message>
    <message>
        <source>Enter Edit Mode</source>
        <translation>进入编辑模式</translation>
    </message>
    <message>
        <source>Leave Edit Mode</source>
        <translation>退出编辑模式</translation>
    </message>
    <message>
        <source>Orders are waiting for tax. The last is done in %1.</source>
        <translation>指令正在等待税收。最后一条将于 %1 完成。</translation>
    </message>
    <message>
        <source>The name “%1” must end in .holm or .cty.</source>
        <translation>名称“%1”必须以 .holm 或 .cty 结尾。</translation>
    </message>
    <message>
        <source>--headed is for an output that ends in .cty.</source>
        <translation>--headed 仅适用于以 .cty 结尾的输出。</translation>
    </message>
    <message>
        <source>%1: the file says %2, so Holm took %3.</source>
        <translation>%1：文件中为 %2，Holm 已改用 %3。</translation>
    </message>
    <message>
        <source>That is more than %1 combinations of values.</source>
        <translation>取值组合超过了 %1 种。</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>简单</translation>
    </message>
    <message>
        <source>%1 to start with. Taxes yield most, roads cost least, and disasters are rare.</source>
        <translation>起始资金 %1。税收最多，道路最便宜，灾难很少。</translation>
    </message>
    <message>
        <source>Medium</source>
        <comment>difficulty</comment>
        <translation>中等</translation>
    </message>
    <message>
        <source>%1 to start with. Less tax and demand, dearer roads, and twice the disasters.</source>
        <translation>起始资金 %1。税收和需求较少，道路较贵，灾难为两倍。</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>困难</translation>
    </message>
    <message>
        <source>%1 to start with. Least tax and demand, dearest roads, eight times the disasters.</source>
        <translation>起始资金 %1。税收和需求最少，道路最贵，灾难为八倍。</translation>
    </message>
</context>
</TS>
