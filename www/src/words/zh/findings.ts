// The core's findings in Simplified Chinese. Their English is in src/english/.
import type { FindingWords } from "../catalogue";
import { firstIs, idRow, quoted } from "../sentence";

const at = (line: number, column: number): string => `第 ${line} 行，第 ${column} 列：`;

const SAVE_AS_CSV = "请在表格软件中把它另存为“CSV UTF-8”，再打开那个文件。";

export const findings: FindingWords = {
  tooLong: ({ mebibytes }) => `文本超过了 ${mebibytes} MiB 的上限。`,
  empty: "没有可读入的数字。",
  notANumber: ({ word }) => `这里应当是只含数字的整数，但读到了“${word}”。`,
  nul: "读到了 NUL 字符：这不是纯文本，或者是没有 BOM 的 UTF-16。请另存为 UTF-8。",
  thousands: "这像是带千位分隔符的数。请只用数字书写，数与数之间用空格分隔。",
  numberTooLarge: ({ limit }) => `这个数超过了上限 ${limit}。`,

  nodeCountNotAlone: "节点数应当单独占一行，除非整个输入都在同一行。",
  nodeCountTooLarge: ({ announced }) => `节点数写的是 ${announced}，但剩下的输入太短，放不下这么多。`,
  nodesEndEarly: ({ announced, given }) => `节点数写的是 ${announced}，但输入在 ${given} 个之后就结束了。`,
  noNodes: "一棵树至少要有 1 个节点。",
  tooManyNodes: ({ limit }) => `节点数超过了上限 ${limit}。`,
  degree: ({ node, degree }) => `节点 ${node} 的度数是 ${degree}，但二叉树最多允许 3。`,
  neighbourCount: ({ node, announced, listed }) =>
    `节点 ${node} 写的是有 ${announced} 个邻居，实际列出了 ${listed} 个。`,
  nodeZero: ({ nodes }) => `编号应从 1 到 ${nodes}，但这份输入似乎从 0 开始编号。`,
  noSuchNode: ({ id, nodes }) => `不存在节点 ${id}：编号从 1 到 ${nodes}。`,
  selfLoop: ({ node }) => `节点 ${node} 把自己列为邻居（自环）。`,
  repeatedNeighbour: ({ node, neighbour }) => `节点 ${node} 把 ${neighbour} 列了两次（重边）。`,
  oneSidedEdge: ({ node, neighbour }) =>
    `节点 ${node} 列出了 ${neighbour}，但节点 ${neighbour} 没有列出 ${node}。`,
  cycle: ({ node, neighbour }) => `节点 ${node} 与 ${neighbour} 之间的边构成了环，而树没有环。`,
  unreachable: ({ node }) => `从节点 1 无法到达节点 ${node}，而树必须连通。`,
  afterLastNode: ({ nodes }) => `全部 ${nodes} 个节点之后还有多余的内容。`,

  ballotCountNotAlone: "选票数应当单独占一行，除非整个输入都在同一行。",
  ballotCountTooLarge: ({ announced }) => `选票数写的是 ${announced}，但剩下的输入太短，放不下这么多。`,
  ballotsEndEarly: ({ announced, given }) => `选票数写的是 ${announced}，但输入在 ${given} 张之后就结束了。`,
  tooManyBallots: ({ limit }) => `一份输入的选票总数超过了上限 ${limit}。`,
  ballotSize: ({ announced }) => `一张选票应有 1 到 3 个徽标，但这张写的是 ${announced} 个。`,
  logoCount: ({ announced, listed }) => `这张选票写的是有 ${announced} 个徽标，实际列出了 ${listed} 个。`,
  logoZero: "徽标编号从 1 开始，但这份输入似乎从 0 开始编号。",
  repeatedLogo: ({ logo }) => `徽标 ${logo} 在同一张选票上出现了两次。`,
  afterClosingZero: "结束标志 0 之后还有多余的内容。",
  sheet: "这是表格，不是评测输入。请在“投票”中以 CSV 打开它来计票。",
  sheetOrInput: "这可能是选票表格，可以在“投票”中计票；如果它是评测输入，请删掉表头那一行。",

  edgeList: "这像是边列表。请改为每个节点一行：先写邻居的个数，再写它们的编号。",
  testCount: "第一个数像是数据组数。请删掉它，每次只给一棵树。",
  caseCount: "第一个数像是数据组数。请删掉它：输入以 0 结束即可。",
  otherFile: "这是网页、图片之类的文件，不是输入。",
  voteSheet: "这像是选票表格，可以在“投票”中计票。",
  voteInput: "这像是投票那道题的输入。",
  treeInput: "这像是树那道题的输入。",
  outputPasted: "似乎把样例输出也一起粘贴了，请删掉它。",
  moreBallots: "如果这一行是选票，那么上一组的选票比写的数目多。",
  fewerBallots: "如果这一行是下一组的开头，那么上一组的选票比写的数目少。",

  skippedTitle: "数字上方的文字已作为标题跳过。",
  singleNode: "评测数据至少有 2 个节点。",
  manyNodes: ({ limit }) => `评测数据最多有 ${limit} 个节点。`,
  manyBallots: ({ limit }) => `评测数据每组最多有 ${limit} 张选票。`,
  largeLogoId: ({ limit }) => `评测数据的徽标编号不超过 ${limit}。`,
  noClosingZero: "评测数据会以 0 结束。",
  alsoATree: "这也是树那道题的合法输入。",
  passedOver: "读取数字时跳过了它，以及数字之外的其他内容。",

  unknownShape: ({ name }) => `没有名为“${name}”的类型。`,
  nodesOutOfRange: ({ least, most }) => `节点数必须在 ${least} 到 ${most} 之间。`,
  ballotsOutOfRange: ({ least, most }) => `选票数必须在 ${least} 到 ${most} 之间。`,
  casesOutOfRange: ({ least, most }) => `数据组数必须在 ${least} 到 ${most} 之间。`,
  seedOutOfRange: ({ most }) => `随机种子必须是 0 到 ${most} 之间的整数。`,
  unknownNode: ({ node }) => `这棵树没有节点 ${node}。`,
  rootOfDegreeThree: ({ node }) => `节点 ${node} 不能作根：它的三个邻居都会成为它的儿子。`,
  notInTree: ({ node }) => `这棵树没有节点 ${node}。`,
  fourthNeighbour: ({ node }) => `节点 ${node} 不能有第四个邻居：最多三个。`,
  notALeaf: ({ node }) => `节点 ${node} 不是叶子，不能删除。`,
  noChange: "这样不会有任何改变。",
  edgesMakeCycle: "这些边不是一棵树：有重复的边，或者形成了环。",
  onlyNode: "不能删除唯一的节点。",
  insideBranch: ({ top, parent }) => `${top} 的分支不能接到 ${parent} 上，因为后者就在这个分支里。`,

  noNumbers: "答案里没有数字。",
  rightNumbers: "数字都正确，但这样的输出格式不能通过评测。",
  twoAnswers: ({ line, otherLine }) =>
    `无法确定答案是第 ${line} 行还是第 ${otherLine} 行的数字。请删掉不是答案的部分。`,
  digitsPassedOver: ({ line }) =>
    `第 ${line} 行含有数字，但被当作文字跳过了。如果它是答案的一部分，请只写数字。`,

  strayText: ({ line, column, text }) => `${at(line, column)}评测只接受数字和空格，不接受“${text}”。`,
  straySpace: ({ line, column }) => `${at(line, column)}评测要求数与数之间恰好有一个半角空格，行首没有空格。`,
  unseenCharacter: ({ line, column, code }) => `${at(line, column)}评测不接受不可见字符 ${code}。`,
  oddSpelling: ({ line, column, text, number }) => `${at(line, column)}评测要求把“${text}”写成 ${number}。`,
  blankLine: ({ line }) => `第 ${line} 行是空行，而评测只允许末尾有空行。`,
  idsOnSeveralLines: ({ line }) => `第 ${line} 行还有编号，但评测要求所有编号都在同一行。`,
  casesOnOneLine: ({ line, column }) => `${at(line, column)}评测要求下一组数据另起一行。`,

  smallestInorder: "这就是字典序最小的中序遍历。",
  idOutOfRange: ({ rank, id, nodes }) => `第 ${rank} 位的编号 ${id} 超出范围：编号从 1 到 ${nodes}。`,
  idRepeated: ({ id, rank, laterRank }) => `编号 ${id} 重复出现在第 ${rank} 位和第 ${laterRank} 位。`,
  idRepeatedAndMissing: ({ id, rank, laterRank, missing }) =>
    `编号 ${id} 重复出现在第 ${rank} 位和第 ${laterRank} 位，并且缺少编号 ${missing}。`,
  idMissing: ({ id, given, nodes }) => `缺少编号 ${id}：答案有 ${given} 个编号，而树有 ${nodes} 个节点。`,
  impossibleOrder: "无论怎样选根、怎样安排左右儿子，都得不到这个序列。",
  cannotStart: ({ node }) => `它以 ${node} 开头，但这个节点的度数是 3。这样的节点一定有左儿子，不能排第一。`,
  splitBranch: ({ start, from, top, before, after, intruder }) =>
    `在以 ${start} 开头的中序遍历里，从 ${from} 经过 ${top} 的分支一定是连续的一段。${before} 和 ${after} 都在这个分支里，你的答案却在它们之间放了分支外的 ${intruder}。`,
  sameSide: ({ start, early, late, child, otherChild, node }) =>
    `在以 ${start} 开头、且 ${early} 在 ${late} 之前的中序遍历里，${child} 和 ${otherChild} 是 ${node} 的两个儿子，所以 ${node} 必须在它们之间。你的答案把两者放在了同一侧。`,
  lateParent: ({ node, parent, found }) =>
    `${node} 之后有两个分支，所以靠后的那个必须以它的父节点 ${parent} 开头。你的答案却以 ${found} 开头。`,
  losesAtRank: ({ rank, yours, best }) => `你的答案第 ${rank} 位是 ${yours}，但这里可以是 ${best}。`,
  lowestStart: ({ best }) => `任何度数不超过 2 的节点都可以排第一，其中最小的是 ${best}。`,
  startNeedNotBeLeaf: ({ best }) => `起点不必是叶子：${best} 的两个邻居可以一个作父节点，一个作右儿子。`,
  lowerBranchHangsRight: ({ node, bestTop, bestFirst, yourTop, yourFirst }) =>
    `在节点 ${node} 处，经过 ${bestTop} 的分支最小以 ${bestFirst} 开头，经过 ${yourTop} 的分支最小以 ${yourFirst} 开头。开头较小的应作右子树并紧接着输出，你选了另一个。`,
  lowerBranchGoesLeft: ({ node, bestTop, bestFirst, yourTop, yourFirst }) =>
    `在节点 ${node} 处，经过 ${bestTop} 的分支最小以 ${bestFirst} 开头，经过 ${yourTop} 的分支最小以 ${yourFirst} 开头。开头较小的应放在左边，你选了另一个。`,
  degreeThreeDecoy: ({ decoy }) => `节点 ${decoy} 的编号更小，但它的度数是 3，不能作为分支的开头，不应计入。`,
  judgeByFirst: ({ top, first }) =>
    `比较分支时，要看它能以多小的编号开头（无论藏得多深），而不是看最近的节点：${firstIs(top, first)}。`,
  mustStop: ({ node, top, first }) =>
    `节点 ${node} 只剩一个邻居 ${top}。爬上去的话下一个是 ${top}，而让它作右儿子，分支能以 ${first} 开头。所以必须停止上爬：${node} 就是根。`,
  stoppedWithChildOnRight: ({ top, first }) =>
    `如果你的程序确实停在了那里，那就是把 ${top} 唯一的儿子放在了右边；因为 ${first} 小于 ${top}，它应放在左边。`,
  mustClimb: ({ node, top, first }) =>
    `节点 ${node} 只剩一个邻居 ${top}。你让它作了右儿子，这样分支最小以 ${first} 开头。上爬则让它成为 ${node} 的父节点，下一个就是 ${top}。`,
  stoppingAtTieGivesYours: ({ root, next }) =>
    `停在 ${root} 会得到你的序列。那里 ${firstIs(next, next)} 是持平，而持平时必须继续上爬。`,
  onlyChildGoesLeft: ({ node, top, first }) =>
    `节点 ${node} 只有一个儿子 ${top}，它的分支能以 ${first} 开头。这比 ${node} 小，所以应放在左边，你放在了另一边。`,
  onlyChildGoesRight: ({ node, top, first }) =>
    `节点 ${node} 只有一个儿子 ${top}，它的分支最小以 ${first} 开头。这比 ${node} 大，所以应放在右边，你放在了另一边。`,
  stoppingAtTieLoses: ({ root, next }) =>
    `你的序列可能来自停在 ${root}，而以它为根无论如何都得不到最小的中序遍历。那里 ${firstIs(next, next)} 是持平，而持平时必须继续上爬。`,

  rightWinners: "每组数据的获胜者都正确。",
  lineCount: ({ lines, cases }) => `答案有 ${lines} 行数字，但输入有 ${cases} 组数据，每组需要一行。`,
  lineCountAfterRightLines: ({ lines, cases, lastRightCase }) =>
    `答案有 ${lines} 行数字，但输入有 ${cases} 组数据，每组需要一行。前 ${lastRightCase} 组是正确的。`,
  missingLine: ({ case: number, winners }) => `第 ${number} 组应为 ${idRow(winners)}，但你的答案没有这一行。`,
  extraLine: ({ yours }) => `在最后一组的那一行之后，你的答案还输出了 ${idRow(yours)}。`,
  wrongLine: ({ case: number, winners, yours }) =>
    `第 ${number} 组应为 ${idRow(winners)}，但你的答案是 ${idRow(yours)}。`,
  listsDiffer: ({ position }) => `两个列表在第 ${position} 个数首次不同。`,
  winnerRepeated: ({ logo }) => `徽标 ${logo} 输出了不止一次。`,
  logoWithoutVotes: ({ logo }) => `徽标 ${logo} 不在这组数据的任何选票上。`,
  missingWinner: ({ logo, score }) =>
    `漏掉了一个并列获胜者：徽标 ${logo} 也有 ${score} 分，第一选择和第二选择的票数也相同。仍然并列的徽标都获胜。`,
  sortedAsText: "获胜者正确，但它们是按字符串排序的。请按数值排序。",
  notAscending: "获胜者正确，但编号必须从小到大排列。",
  lowerScore: ({ winner, yours, winnerScore, yourScore }) =>
    `徽标 ${winner} 的总分高于徽标 ${yours}：${winnerScore} 比 ${yourScore}。每张选票依次给 3、2、1 分。`,
  lowerScoreDespiteFirsts: ({ winner, yours, winnerScore, yourScore }) =>
    `徽标 ${winner} 的总分高于徽标 ${yours}：${winnerScore} 比 ${yourScore}。应先比总分，只有同分时才比第一选择。`,
  fewerFirsts: ({ winner, yours, score, winnerFirsts, yourFirsts }) =>
    `徽标 ${winner} 和 ${yours} 都是 ${score} 分，所以比第一选择的票数：${winnerFirsts} 比 ${yourFirsts}。`,
  fewerSeconds: ({ winner, yours, score, firsts, winnerSeconds, yourSeconds }) =>
    `徽标 ${winner} 和 ${yours} 都是 ${score} 分、第一选择 ${firsts} 票，所以比第二选择的票数：${winnerSeconds} 比 ${yourSeconds}。`,
  mayKeepState: "如果单独运行这一组时结果正确，请检查多测有没有清空。",

  noCells: "所有单元格都是空的。",
  notText: "这不是纯文本，或者是没有字节顺序标记的 UTF-16。",
  notUtf8: `有些名字不是 UTF-8 编码，无法区分。${SAVE_AS_CSV}`,
  otherFormat: ({ format }) => `这是 ${format}，不是表格。请把选票导出为 CSV，或复制单元格。`,
  unclosedQuote: ({ line }) => `第 ${line} 行有一个引号没有在单元格末尾闭合。请补上或删掉它。`,
  tooManyRows: ({ limit }) => `表格的行数超过上限 ${limit}。`,
  tooManyColumns: ({ limit }) => `表格的列数超过上限 ${limit}。`,
  tooManyValues: ({ limit }) => `这些列中不同值的个数超过上限 ${limit}。`,
  tooMuchWeight: ({ limit }) => `权重之和超过上限 ${limit}。`,
  workbookAsText: `这是工作簿，这里无法打开。${SAVE_AS_CSV}`,
  badWorkbook: `这个压缩文件已损坏、已加密，或者不是 XLSX 或 ODS 工作簿。${SAVE_AS_CSV}`,
  workbookTooLarge: ({ mebibytes }) => `这个工作簿解压后超过上限 ${mebibytes} MiB。${SAVE_AS_CSV}`,
  noWorksheet: ({ names }) => `请选择工作簿中的一张表：${names}。`,
  noLayout: "请选择哪几列是选票。",
  noSuchColumn: ({ column }) => `表格没有 ${column} 列。`,
  columnUsedTwice: ({ column }) => `${column} 列有两种用途。`,
  headingsOrBallot: ({ row }) => `第 ${row} 行像是选票。请说明表头在哪一行，或者没有表头。`,
  noScale: "请说明这些数字是名次还是分数。",
  votedTwice: ({ voters }) => `有 ${voters} 人投了不止一次。请说明哪些选票有效。`,
  spoiltBallots: ({ count }) => `有 ${count} 张选票无法统计。`,
  noBallots: "读取的列中没有可以统计的选票。",
  namedTwice: ({ name }) => `两次选了${quoted(name)}。`,
  samePlace: ({ name, other }) => `把${quoted(name)}和${quoted(other)}排在同一位。`,
  notAPlace: ({ cell, name }) => `给${quoted(name)}填了${quoted(cell)}，这不是名次。`,
  notAWeight: "的权重不是整数。",
  noBallotNamed: "没有说明属于哪张选票。",
  tooManyCells: "的单元格比表头多。含逗号的名字需要加引号。",
  repeatsHeadings: "重复了表头。如果那里是另一场投票的开头，请让选票在它之前结束。",
};
