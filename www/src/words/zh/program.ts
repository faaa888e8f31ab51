// "Find my bug" in Simplified Chinese.
import type { PageWords } from "../catalogue";

export const program: Pick<PageWords, "program" | "run"> = {
  program: {
    label: "你的程序",
    placeholder: "粘贴你的 C、C++ 或 Python 代码。\n它只在这个浏览器里运行，不会被发送到任何地方。",
    writtenIn: "编程语言",
    encoding: "用此编码重新打开文件",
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
    outOfDate: "测试之后程序已被修改。",
    otherInput: "这次测试之后，输入已经改变。",
    cancelled: "已取消",
  },
};
