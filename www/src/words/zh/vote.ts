// The vote problem in Simplified Chinese.
import type { PageWords } from "../catalogue";
import { grouped, say, speaksOfLogo, speaksOfLogos } from "../sentence";
import { list } from "./list";

const [one, last] = [speaksOfLogo(["徽标 ", " "], ["“", "”"]), speaksOfLogo(["徽标 ", ""], ["“", "”"])];
const several = speaksOfLogos(
  "zh-Hans",
  (logos) => say`徽标 ${list(logos)} `,
  (count) => `另外 ${count} 个`,
  " ",
);

export const vote: Pick<PageWords, "vote" | "board" | "voteSteps" | "logo"> = {
  vote: {
    pitch: "每张选票给所选的三项依次加 3、2、1 分，总分最高者获胜。",
    watch: "观看计票",
    task: "每位投票者最多选三个徽标，依次得 3、2、1 分。总分最高者获胜。总分相同时比第一选择的票数，再比第二选择的票数；仍然相同则并列获胜。",
    format:
      "输入包含多组数据，以 0 结束。每组先给出选票数，之后每张选票一行：徽标的个数，以及它们的编号。每组数据输出一行：按编号从小到大排列的获胜者。",
    sheetExample: {
      headings: "时间,投票人,第一选择,第二选择,第三选择",
      names: "白鹭,灯塔,橡树叶,指南针,灯 塔",
    },
    examples: {
      close: "难分高下",
      sample: "题面样例",
      score: "先比总分，再比第一选择",
      firsts: "总分相同：比第一选择",
      seconds: "再次相同：比第二选择",
      joint: "各项全部相同：并列获胜",
      sheet: "填写名字的表格",
      many: "数百组数据",
    },
    noCases: "输入在第一组数据之前就结束了，所以答案为空。",
    case: "数据组",
    previousCase: "上一组数据",
    nextCase: "下一组数据",
    caseNumber: ({ number }) => `第 ${number} 组`,
    caseCount: ({ count }) => `共 ${grouped(count)} 组`,
    caseWon: {
      score: ({ number, count, winners }) => `第 ${number} / ${count} 组：${list(winners)} 凭总分获胜`,
      firsts: ({ number, count, winners }) => `第 ${number} / ${count} 组：${list(winners)} 凭第一选择获胜`,
      seconds: ({ number, count, winners }) => `第 ${number} / ${count} 组：${list(winners)} 凭第二选择获胜`,
      tie: ({ number, count, winners }) => `第 ${number} / ${count} 组：${list(winners)} 并列获胜`,
    },
    goToCase: ({ number }) => `转到第 ${number} 组`,
    noSuchCase: ({ asked }) => `这份输入没有第 ${asked} 组数据，已显示最接近的一组。`,
    find: "按编号查找徽标",
    findPlaceholder: "徽标",
    notAnId: "请用数字输入徽标的编号。",
    notFound: "这个编号的徽标在这里没有得票。",
    ballots: "选票",
    ballot: ({ number }) => `选票 ${number}`,
    moreBallots: ({ count }) => `还有 ${grouped(count)} 张`,
    tip: "选中一个徽标，可以查看它的分数来自哪些选票。",
    rule: {
      ballot: "每张选票依次给 3、2、1 分",
      score: "保留总分最高的",
      firsts: "若相同：保留第一选择最多的",
      seconds: "若相同：保留第二选择最多的",
      result: "剩下的全部获胜",
    },
    headings: {
      ballot: ({ number, count }) => `第 ${number} / ${count} 张选票`,
      score: "比较总分",
      firsts: "同分：比较第一选择",
      seconds: "同分：比较第二选择",
      winner: "获胜者",
      jointWinners: "并列获胜",
    },
  },
  board: {
    title: "排行榜",
    rank: "名次",
    logo: "徽标",
    points: "分",
    score: "总分",
    firsts: "一选",
    seconds: "二选",
    thirds: "三选",
    decides: "决胜",
    tied: "相同",
    winner: "获胜",
    jointWinner: "并列获胜",
    stillTied: "仍然并列",
    previousRows: "上一页",
    nextRows: "下一页",
    rows: ({ from, to, count }) => `第 ${grouped(from)} 至 ${grouped(to)} 行，共 ${grouped(count)} 行`,
  },
  voteSteps: {
    gets: ({ logo, points }) => say`${one(logo)}得 ${points} 分。`,
    twoChoices: ({ first, second }) => say`${one(first)}得 3 分，${one(second)}得 2 分。`,
    threeChoices: ({ first, second, third }) =>
      say`${one(first)}得 3 分，${one(second)}得 2 分，${one(third)}得 1 分。`,
    leads: ({ logo, score }) => say`${one(logo)}以 ${grouped(score)} 分领先。`,
    shareLead: ({ logos, score }) => say`${several(logos)}并列领先，各有 ${grouped(score)} 分。`,
    allCounted: say`所有选票都已统计。`,
    compare: {
      firsts: ({ logos }) => say`${several(logos)}并列，所以比较第一选择的票数。`,
      seconds: ({ logos }) => say`${several(logos)}仍然并列，所以比较第二选择的票数。`,
    },
    decides: {
      score: ({ logo, count }) => say`${one(logo)}的总分最高，为 ${grouped(count)} 分，因此获胜。`,
      firsts: ({ logo, count }) => say`其中${one(logo)}的第一选择最多，有 ${grouped(count)} 票，因此获胜。`,
      seconds: ({ logo, count }) => say`其中${one(logo)}的第二选择最多，有 ${grouped(count)} 票，因此获胜。`,
    },
    tied: {
      score: ({ logos, count }) =>
        say`${several(logos)}并列，各有 ${grouped(count)} 分。接着按下一条规则比较。`,
      firsts: ({ logos, count }) =>
        say`${several(logos)}并列，第一选择各有 ${grouped(count)} 票。接着按下一条规则比较。`,
      seconds: ({ logos, count }) =>
        say`${several(logos)}并列，第二选择各有 ${grouped(count)} 票。已经没有其他规则。`,
    },
    wins: {
      score: ({ logo }) => say`${one(logo)}凭总分获胜。`,
      firsts: ({ logo }) => say`${one(logo)}凭第一选择的票数获胜。`,
      seconds: ({ logo }) => say`${one(logo)}凭第二选择的票数获胜。`,
    },
    allWin: ({ logos, score, firsts, seconds }) =>
      say`${several(logos)}各项全部相同，并列获胜。它们各有 ${grouped(score)} 分，第一选择 ${grouped(firsts)} 票，第二选择 ${grouped(seconds)} 票。`,
    noRival: say`其他徽标都没有得票。`,
  },
  logo: {
    title: ({ id }) => `徽标 ${id}`,
    noVotes: say`它在这组数据中没有得票。`,
    noVotesYet: say`它目前还没有得票。`,
    score: ({ sum }) => say`它的总分是 ${sum}。`,
    top: say`没有徽标排在它前面。`,
    tiedForNow: ({ above }) => say`目前它与${one(above)}并列，名次相同。`,
    tied: ({ logo, above }) => say`${one(logo)}与${one(above)}各项全部相同，名次并列。`,
    below: {
      score: ({ logo, above, own, theirs }) =>
        say`${one(logo)}的总分低于${last(above)}：${own} 比 ${theirs}。`,
      firsts: ({ logo, above, own, theirs }) =>
        say`${one(logo)}与${one(above)}总分相同，但第一选择较少：${own} 比 ${theirs}。`,
      seconds: ({ logo, above, own, theirs }) =>
        say`${one(logo)}与${one(above)}的总分和第一选择都相同，但第二选择较少：${own} 比 ${theirs}。`,
    },
  },
};
