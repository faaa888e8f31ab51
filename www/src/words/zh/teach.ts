// The race of the roots, the lessons and practice, in Simplified Chinese.
import type { PageWords } from "../catalogue";
import { grouped, say } from "../sentence";

export const teach: Pick<PageWords, "race" | "lesson" | "treeLesson" | "voteLesson" | "practice"> = {
  race: {
    remain: ({ remaining, total }) => say`${grouped(total)} 个根中还剩 ${grouped(remaining)} 个。`,
    knocksOut: ({ out, remaining, total }) =>
      say`这一步淘汰 ${grouped(out)} 个根。${grouped(total)} 个根中还剩 ${grouped(remaining)} 个。`,
    startIsOut: ({ node, remaining, total }) =>
      say`${node} 作根就会有左儿子，所以这个根被淘汰。${grouped(total)} 个根中还剩 ${grouped(remaining)} 个。`,
    outLater: ({ node }) => say`所以根 ${node} 会在后面的某一步被淘汰。`,
    otherChoice: "看另一种选择",
    all: "所有的根",
    table: "根的排名",
    root: "根",
    inorder: "它的最优中序遍历",
    best: "字典序最小",
    losesTo: {
      start: ({ rank }) => `输在第 ${grouped(rank)} 位：起点不同`,
      fork: ({ rank, node }) => `输在第 ${grouped(rank)} 位：${node} 处的分叉`,
      climb: ({ rank, node }) => `输在第 ${grouped(rank)} 位：从 ${node} 上爬`,
      stop: ({ rank, node }) => `输在第 ${grouped(rank)} 位：在 ${node} 停止`,
    },
  },
  lesson: {
    position: ({ number, count }) => `第 ${number} 页，共 ${count} 页`,
    previous: "上一页",
    next: "下一页",
    toPractice: "去练习",
    pickRoot: say`点一个节点，以它为根把树挂起来。`,
    dropIt: say`再点别的节点，或者点根让树掉下来。`,
    canBeLower: say`点节点来修改。红色的位置还可以放更小的编号。`,
    smallest: say`没有哪种形态的中序遍历比它更小。`,
    theIdea: "这个想法",
    theBest: "最优",
    ideas: { root: "以 1 为根", leaf: "从叶子开始", child: "小的儿子放左边" },
    pickStart: say`点一个节点，看以它开头的最优中序遍历。`,
    cannotStart: ({ node }) => say`${node} 有三个邻居，一定有左儿子，所以不能排在最前面。`,
    pickLeaf: say`先点一个叶子，再逐个往上。`,
    belowFirst: say`要先算它的儿子。请先点它们。`,
    hangRight: ({ node }) => `${node} 放右边`,
    stopAt: ({ node }) => `在 ${node} 停止`,
    climbTo: ({ node }) => `爬向 ${node}`,
    climbWins: "上爬更优",
    noDifference: "没有区别",
    yourBallot: "你的选票，从最喜欢的选起：",
  },
  treeLesson: {
    fallen: {
      title: "掉在地上的树",
      text: [
        "这棵二叉树丢了根，也不知道儿子的左右。选一个根，再定下每个儿子的左右，就得到一种形态。",
        "中序遍历依次是左子树、节点本身、右子树，树挂起来之后，从左往右读就是它。",
      ],
    },
    hang: {
      title: "自己挂挂看",
      text: [
        "我们要字典序最小的中序遍历。比较两个序列时，由第一个不同的位置决定大小。",
        "所以先让第一位最小，再看第二位，依此类推。你能找到最小的吗？",
      ],
    },
    ideas: {
      title: "三个诱人的想法",
      text: [
        "它们听起来都对，却都在不超过五个节点的树上出错。",
        "枚举每个根是对的，但需要 O(n²) 时间，而 n 可达一百万。我们改为从开头构造序列，最后才确定根。",
      ],
    },
    start: {
      title: "谁能排在最前面？",
      text: [
        "第一个节点没有左儿子，所以最多有两个邻居：父节点和右儿子。",
        "这样的节点都能排在最前面，不一定是叶子。取编号最小的。",
      ],
    },
    first: {
      title: "分支的开头能有多小？",
      text: [
        "把起点 2 画在最上面，只是为了从它看这棵树。v 的分支是 v 和它后面的所有节点。first(v) 是这个分支的中序遍历最小的开头。",
        "它等于各个儿子的 first 的最小值；如果 v 最多有两个邻居，v 本身也参与比较。",
        "这也说明了怎样挂一个分支：在每个节点，开头更小的那一边排在前面。",
      ],
    },
    fork: {
      title: "分叉",
      text: [
        "已经输出了 1。接下来是它的右子树，然后是它的父节点。剩下两个邻居时，它们必须各占一个位置。",
        "所以 first 更小的邻居放右边，与它自己的编号无关。我们爬向另一个，输出它，再做同样的判断。",
      ],
    },
    stop: {
      title: "上爬还是停止？",
      text: [
        "只剩一个邻居 v 时有两种选择。如果上爬，v 是父节点，下一位就是 v。",
        "如果停止，当前节点是根，v 是它的右儿子，下一位是 first(v)。哪个小就选哪个。",
      ],
    },
    tie: {
      title: "持平",
      text: [
        "first(v) = v 时，两种选择的下一位都是 v。",
        "这时总是上爬。爬到 v 再停止，得到的序列和现在停止完全一样。所以上爬不会吃亏，还可能走得更远。",
      ],
    },
    rule: {
      title: "完整的规则",
      text: [
        "除了持平，每次选择的下一位都不相同，所以只有一种选法。这就是其他根不会更优的原因。",
        "从叶子往上扫一遍就能求出所有的 first。之后每个节点只比较一次、输出一次，所以时间是 O(n)。",
      ],
    },
    code: {
      title: "代码",
      text: [
        "三个简短的函数：一个求 first，一个挂分支，一个上爬。",
        "一百万个节点的链会让递归深达一百万层。评测机允许这样，你自己的电脑未必。Python 在最大的数据上太慢。",
      ],
    },
  },
  voteLesson: {
    points: {
      title: "三、二、一",
      text: [
        "一张选票最多选三个徽标，依次得 3、2、1 分。徽标的总分是这些分数的和。",
        "已经有两个人投了票。你的选票能让徽标 1 获胜吗？徽标 4 呢？",
      ],
    },
    ties: {
      title: "并列",
      text: [
        "总分最优先。只有总分相同的徽标才比较第一选择的票数，然后是第二选择的票数。",
        "如果这些也相同，第三选择的票数必然相同，这些徽标并列获胜。",
      ],
    },
    code: {
      title: "代码",
      text: [
        "为每个徽标记三个数，按顺序比较。三个数最优的徽标全部获胜。",
        "每组数据都要清空计数，并且按数值给获胜者排序：2 在 10 前面。",
      ],
    },
  },
  practice: {
    ownInput: "用我的输入练习",
    takeAsInput: "用它替换我的输入",
    newExercise: "新的练习：",
    sizes: { small: "小", medium: "中", large: "大" },
    tooManyNodes: ({ most }) => `练习用的树最多 ${most} 个节点。请选一道练习。`,
    tooManyBallots: ({ most }) => `练习一共需要 1 到 ${most} 张选票。请选一道练习。`,
    position: ({ number, count }) => `第 ${number} 题，共 ${count} 题`,
    right: "答对了",
    wrong: "不对",
    next: "下一题",
    halfRight: "对了一半",
    youPicked: ({ logos, rule }) => `你的选择：${logos}；${rule}。`,
    toScore: "查看得分",
    score: ({ right, count }) => `你的得分：${right} / ${count}`,
    homework: "这一页的链接会打开同一道练习，其中不含答案。",
    again: "重新开始",
    touchNode: "请点图中的节点。",
    whichStart: "字典序最小的中序遍历以哪个节点开头？",
    whichFirst: ({ top }) => `标出的分支最小的开头 first(${top}) 是多少？`,
    whichSide: ({ node }) => `${node} 的哪个邻居成为它的右儿子？`,
    stopOrClimb: ({ node }) => `${node} 只剩一个邻居。停止还是上爬？`,
    leadsTo: "这样选，最好也只能得到：",
    start: ({ node }) => say`${node} 是最多有两个邻居的节点中编号最小的。`,
    higher: ({ pick, first }) => say`这个分支可以以 ${pick} 开头，但第一位就输给了以 ${first} 开头的序列。`,
    first: ({ formula }) => say`${formula}：它是分支中最多有两个邻居的节点里编号最小的。`,
    asGood: say`在这里，停止也能得到最小的中序遍历。但停止并不总是安全的。`,
    whoWins: "谁获胜？请选出所有获胜者。",
    whichRule: "由什么决定？",
    rules: { score: "总分", firsts: "第一选择", seconds: "第二选择", tie: "并列获胜" },
  },
};
