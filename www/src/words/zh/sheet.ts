// A vote from a spreadsheet, in Simplified Chinese.
import type { PageWords } from "../catalogue";
import { grouped, isolated, say } from "../sentence";

export const sheet: Pick<PageWords, "sheet" | "named"> = {
  sheet: {
    placeholder: "粘贴表格中的单元格、评测输入或 Reroot 链接",
    title: "表格",
    howItIsRead: "表格的读法",
    change: "更改",
    questions: {
      isSheet: {
        heading: "这是表格，还是评测输入？",
        why: "表格的每一行是一张选票；评测输入的每一行以个数开头。这段文本两种读法都说得通。",
      },
      scale: {
        heading: "这些数字是名次还是分数？",
        why: "表格没有说明 1 和 3 哪个最好，而获胜者取决于这一点。",
      },
      columns: { heading: "哪几列是选票？", why: "从表头看不出来。计票前请核对下面各列。" },
      turned: {
        heading: "每一行是一位投票人的选票吗？",
        why: "没有哪一列出现重复的名次，所以各列可能是投票人。如果是，请先转置表格：复制后选择“选择性粘贴”中的“转置”。",
      },
    },
    isSheet: "选票表格",
    isInput: "评测输入",
    readAsInput: "这段文本按评测输入读取，而不是表格。",
    countAs: { choices: "按这几列计票", ranks: "按名次计票：1 最好", points: "按分数计票：3 最好" },
    layout: "排列方式",
    byChoice: "每个选择一列",
    byCandidate: "每个候选一列",
    headings: "表头",
    noHeadings: "没有表头",
    headingsIn: ({ row }) => `表头在第 ${row} 行`,
    column: ({ letter }) => `${letter} 列`,
    notRead: "不读取",
    candidate: "候选",
    places: { first: "第一选择", second: "第二选择", third: "第三选择" },
    allChoices: "依次为三个选择",
    readAs: {
      ranks: ({ letters }) => `${letters} 列是各个候选，填的是名次：1 最好。`,
      points: ({ letters }) => `${letters} 列是各个候选，填的是分数：3 最好。`,
    },
    privacy: "不读取的列不会进入链接、保存的网页或导出的文件。",
    unfinished: "这张表格还没有结果。请回到“探索”，查看还缺什么。",
    noBallots: "读取的列中没有可以统计的选票。",
    tooLarge: ({ rows, columns, names }) =>
      `表格最多可有 ${grouped(rows)} 行、${grouped(columns)} 列和 ${grouped(names)} 个不同的名字。`,
    row: ({ row }) => `第 ${row} 行`,
    badQuote: "有一个引号没有在单元格末尾闭合。请删掉它，或把表格存为 CSV 文件后打开。",
    spoilt: ({ count }) => `${grouped(count)} 张废票`,
    flaws: {
      twice: ({ name }) => `两次选了“${isolated(name)}”。`,
      shared: ({ name, other }) => `把“${isolated(name)}”和“${isolated(other)}”排在同一位。`,
      unreadable: ({ name, cell }) => `给“${isolated(name)}”填了“${isolated(cell)}”，不符合这次投票的规则。`,
      tooWide: "的单元格比表头多。含逗号的名字需要加引号。",
      noBallot: "像是合计或备注，而不是选票。",
    },
    fixOrSetAside: "在输入中改正或剔除这些选票之前，不会显示获胜者。",
    setAside: "剔除废票，统计其余选票",
    counted: ({ count }) => `共统计 ${grouped(count)} 张选票。`,
    wereSetAside: ({ count }) => `剔除了 ${grouped(count)} 张废票。`,
    wereBlank: ({ count }) => `有 ${grouped(count)} 行没有做出选择。`,
    near: ({ name, into }) => `“${isolated(name)}”和“${isolated(into)}”是同一个吗？`,
    merge: "合并",
    merged: ({ name, into }) => `“${isolated(name)}”按“${isolated(into)}”统计。`,
    undo: "撤销",
  },
  named: {
    column: "名字",
    csvColumn: "名字",
    find: "按名字查找候选",
    findPlaceholder: "名字",
    notFound: "没有叫这个名字的候选。",
    tip: "选中一个名字，可以查看它的分数来自哪些选票。",
    remainingWin: "剩下的候选全部获胜",
    noRival: say`没有其他候选。`,
    top: say`没有候选排在它前面。`,
    opening: "准备计票",
    ready: ({ ballots, candidates }) =>
      say`共 ${grouped(ballots)} 张选票，${grouped(candidates)} 个候选。第一选择得 3 分，第二选择得 2 分，第三选择得 1 分。`,
  },
};
