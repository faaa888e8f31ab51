// "Find my bug" in Simplified Chinese.
import type { PageWords } from "../catalogue";
import { grouped } from "../sentence";

export const program: Pick<PageWords, "program" | "run"> = {
  program: {
    label: "你的程序",
    placeholder: "粘贴你的 C、C++ 或 Python 代码。\n它只在这个浏览器里运行，不会被发送到任何地方。",
    example: "载入错误示例",
    open: "打开源文件",
    test: "测试我的程序",
    only: "只运行当前输入",
    looksLikeCode: "这看起来是一段程序，所以没有放进框里。",
    takeIt: "用作我的程序",
    oneInput: "这只是一个输入。",
    testMore: "用更多输入测试你的代码",
  },
  run: {
    empty: "请先粘贴程序，或载入示例。",
    noInput: "现在没有合法的输入可以运行。",
    otherLanguage: "浏览器里只能运行 C、C++ 和 Python。命令行支持任何语言：",
    fromDisk: "从文件打开的页面无法加载编译器：请使用 Reroot 的网站，或在它的目录里运行“npm start”。",
    unreachable: "无法加载编译器。请检查网络。如果网络正常，说明这份 Reroot 发布时没有带上编译器。",
    broken: ({ detail }) =>
      `测试无法在这个浏览器里进行（${detail}）。这不说明你的程序有错。可以用命令行测试：`,
    loadingCompiler: "正在加载编译器…",
    loadingPython: "正在加载 Python…",
    compiling: "正在编译…",
    searching: ({ tried, total }) => `已测试 ${grouped(tried)} / ${grouped(total)} 个输入…`,
    shrinking: "发现错误，正在寻找更小的输入…",
    cancelled: "已取消",
    notBuilt: "在这里无法编译",
    builtElsewhere: "如果它在你的电脑上能运行，说明它用到了浏览器里没有的东西。请在电脑上测试：",
    line: ({ line }) => `第 ${line} 行`,

    faults: {
      rejected: "答案错误",
      crash: "运行时错误",
      endless: "程序没有结束：请检查死循环",
      flood: "输出过多",
      memory: "内存耗尽",
      ignoresInput: "程序没有读取输入",
    },
    presentation: "输出格式无法通过评测",
    shown: {
      tree: ({ size }) => `它在这棵 ${grouped(size)} 个节点的树上出错。`,
      vote: ({ size }) => `它在这个有 ${grouped(size)} 张选票的输入上出错。`,
    },
    minimal: "已经不能再删去任何部分。",
    comesAndGoes: "同一个输入再次运行时却通过了。请检查随机数，以及是否用到了时钟。",
    overrun: ({ index, array }) => `下标 ${index} 超出了数组 ${array} 的范围。`,
    recursion: "递归没有终止：在这么小的输入上已经深达数千层。",
    aborted: "程序自行中止了。",
    stderr: "它的标准错误输出",

    passed: ({ count }) => `在 ${grouped(count)} 个输入中没有发现错误`,
    rightHere: "在这个输入上是正确的",
    nothingJudged: "在这里无法评测",
    stages: {
      given: () => "上次出错的输入",
      allTrees: ({ most }) => `不超过 ${most} 个节点的所有树`,
      randomTrees: ({ least, most }) => `${least} 到 ${grouped(most)} 个节点的随机树`,
      largeTrees: ({ nodes }) => `${grouped(nodes)} 个节点的各种形状`,
      allCases: ({ most }) => `3 个徽标、不超过 ${most} 张选票的所有数据`,
      randomCases: ({ least, most }) => `${least} 到 ${most} 张选票的随机数据和险胜数据`,
      fullCases: ({ ballots, highestId }) => `${ballots} 张选票、编号最大 ${grouped(highestId)} 的数据`,
      manyCases: ({ cases }) => `含 ${cases} 组这种数据的文件`,
    },
    partly: ({ passed, unjudged }) => `${grouped(passed)}，另有 ${grouped(unjudged)} 个未评测`,
    gaps: {
      deep: "很深的递归没有评测：浏览器允许的调用层数远少于评测机。这不是你的错误。",
      slow: "有些输入没有评测：它们在这里耗时太长，而浏览器比评测机慢。",
      exceptions: "抛出异常的运行没有评测：在浏览器里无法捕获异常。",
      memory: "有些运行没有评测：浏览器无法提供它们需要的内存。",
    },
    judgeLimits: "浏览器里不评测时间和内存限制。这条命令可以：",
    judgeTheRest: "这条命令可以评测其余输入，以及时间和内存限制：",
  },
};
