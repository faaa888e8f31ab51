// The vote problem in Korean.
import type { PageWords } from "../catalogue";
import { grouped, type Logo, type Some, say, speaksOfLogo, speaksOfLogos } from "../sentence";

const ITEMS = new Intl.ListFormat("ko", { type: "conjunction", style: "narrow" });
const logosIn = ({ ids, more }: Some<Logo>): string =>
  `${ITEMS.format(ids.map(String))}번${more > 0 ? ` 외 ${grouped(more)}개` : ""} 로고`;
const one = speaksOfLogo(["", "번 로고"], ["", " 후보"]);
const several = speaksOfLogos(
  "ko",
  (logos) => say`${logosIn(logos)}`,
  (count) => `그 밖의 ${count}개`,
  " 후보",
);

export const vote: Pick<PageWords, "vote" | "board" | "voteSteps" | "logo"> = {
  vote: {
    pitch: "투표지마다 고른 순서대로 3점, 2점, 1점을 주고, 점수가 가장 높으면 이깁니다.",
    watch: "개표 보기",
    task: "투표자마다 로고를 세 개까지 고르고, 차례로 3점, 2점, 1점을 줍니다. 점수가 가장 높은 로고가 우승합니다. 동점이면 1순위 표, 그다음 2순위 표가 많은 쪽이 이기고, 그래도 같으면 모두 우승합니다.",
    format:
      "입력은 여러 테스트 케이스로 이루어지고 0으로 끝납니다. 케이스마다 투표지 수가 주어지고, 투표지마다 한 줄씩 로고의 수와 그 번호가 주어집니다. 케이스마다 우승 로고를 오름차순으로 한 줄에 출력합니다.",
    sheetExample: {
      headings: "시간,투표자,1순위,2순위,3순위",
      names: "왜가리,바닷가 등대,떡갈잎,나침반,바닷가등대",
    },
    examples: {
      close: "접전",
      sample: "문제의 예제",
      score: "점수가 1순위 표보다 먼저",
      firsts: "점수 동점: 1순위 표로 결정",
      seconds: "또 동점: 2순위 표로 결정",
      joint: "모든 기준에서 동점: 공동 우승",
      sheet: "이름이 적힌 스프레드시트",
      many: "케이스 수백 개",
    },
    noCases: "첫 케이스 전에 입력이 끝나므로 답이 비어 있습니다.",
    case: "케이스",
    previousCase: "이전 케이스",
    nextCase: "다음 케이스",
    caseNumber: ({ number }) => `케이스 ${number}`,
    caseCount: ({ count }) => `케이스 ${grouped(count)}개`,
    caseWon: {
      score: ({ number, count, winners }) => `케이스 ${number} / ${count}: ${logosIn(winners)} 점수로 우승`,
      firsts: ({ number, count, winners }) =>
        `케이스 ${number} / ${count}: ${logosIn(winners)} 1순위 표로 우승`,
      seconds: ({ number, count, winners }) =>
        `케이스 ${number} / ${count}: ${logosIn(winners)} 2순위 표로 우승`,
      tie: ({ number, count, winners }) => `케이스 ${number} / ${count}: ${logosIn(winners)} 공동 우승`,
    },
    goToCase: ({ number }) => `${number}번 케이스로 이동`,
    noSuchCase: ({ asked }) => `이 입력에는 ${asked}번 케이스가 없어 가장 가까운 케이스를 보여 줍니다.`,
    find: "번호로 로고 찾기",
    findPlaceholder: "로고",
    notAnId: "로고 번호를 숫자로 입력하세요.",
    notFound: "이 번호의 로고는 여기서 받은 표가 없습니다.",
    ballots: "투표지",
    ballot: ({ number }) => `투표지 ${number}`,
    moreBallots: ({ count }) => `외 ${grouped(count)}장`,
    tip: "로고를 선택하면 점수가 어느 투표지에서 나왔는지 볼 수 있습니다.",
    rule: {
      ballot: "투표지마다 3, 2, 1점",
      score: "최고 점수만 남김",
      firsts: "동점이면: 1순위 표 최다만 남김",
      seconds: "동점이면: 2순위 표 최다만 남김",
      result: "남은 로고가 모두 우승",
    },
    headings: {
      ballot: ({ number, count }) => `투표지 ${number} / ${count}`,
      score: "점수 비교",
      firsts: "동점 처리: 1순위 표",
      seconds: "동점 처리: 2순위 표",
      winner: "우승",
      jointWinners: "공동 우승",
    },
  },
  board: {
    title: "순위표",
    rank: "순위",
    logo: "로고",
    points: "점",
    score: "점수",
    firsts: "1순위",
    seconds: "2순위",
    thirds: "3순위",
    decides: "결정",
    tied: "동점",
    winner: "우승",
    jointWinner: "공동 우승",
    stillTied: "아직 동점",
    previousRows: "이전 쪽",
    nextRows: "다음 쪽",
    rows: ({ from, to, count }) => `${grouped(count)}행 중 ${grouped(from)}~${grouped(to)}행`,
  },
  voteSteps: {
    gets: ({ logo, points }) => say`${one(logo)}가 ${points}점을 받습니다.`,
    twoChoices: ({ first, second }) => say`${one(first)}가 3점, ${one(second)}가 2점을 받습니다.`,
    threeChoices: ({ first, second, third }) =>
      say`${one(first)}가 3점, ${one(second)}가 2점, ${one(third)}가 1점을 받습니다.`,
    leads: ({ logo, score }) => say`${one(logo)}가 ${grouped(score)}점으로 선두입니다.`,
    shareLead: ({ logos, score }) => say`${several(logos)}가 ${grouped(score)}점으로 공동 선두입니다.`,
    allCounted: say`모든 투표지를 집계했습니다.`,
    compare: {
      firsts: ({ logos }) => say`${several(logos)}가 동점이므로 1순위 표를 비교합니다.`,
      seconds: ({ logos }) => say`${several(logos)}가 여전히 동점이므로 2순위 표를 비교합니다.`,
    },
    decides: {
      score: ({ logo, count }) => say`${one(logo)}가 ${grouped(count)}점으로 가장 높아 우승합니다.`,
      firsts: ({ logo, count }) =>
        say`이 중 ${one(logo)}가 1순위 ${grouped(count)}표로 가장 많아 우승합니다.`,
      seconds: ({ logo, count }) =>
        say`이 중 ${one(logo)}가 2순위 ${grouped(count)}표로 가장 많아 우승합니다.`,
    },
    tied: {
      score: ({ logos, count }) =>
        say`${several(logos)}가 ${grouped(count)}점으로 같습니다. 다음 기준으로 비교합니다.`,
      firsts: ({ logos, count }) =>
        say`${several(logos)}가 1순위 ${grouped(count)}표로 같습니다. 다음 기준으로 비교합니다.`,
      seconds: ({ logos, count }) =>
        say`${several(logos)}가 2순위 ${grouped(count)}표로 같습니다. 남은 기준이 없습니다.`,
    },
    wins: {
      score: ({ logo }) => say`${one(logo)}가 점수로 우승합니다.`,
      firsts: ({ logo }) => say`${one(logo)}가 1순위 표로 우승합니다.`,
      seconds: ({ logo }) => say`${one(logo)}가 2순위 표로 우승합니다.`,
    },
    allWin: ({ logos, score, firsts, seconds }) =>
      say`${several(logos)}가 모든 기준에서 같아 함께 우승합니다. 각각 ${grouped(score)}점, 1순위 ${grouped(firsts)}표, 2순위 ${grouped(seconds)}표입니다.`,
    noRival: say`다른 로고는 받은 표가 없습니다.`,
  },
  logo: {
    title: ({ id }) => `${id}번 로고`,
    noVotes: say`이 케이스에서 받은 표가 없습니다.`,
    noVotesYet: say`아직 받은 표가 없습니다.`,
    score: ({ sum }) => say`점수는 ${sum}점입니다.`,
    top: say`이보다 위에 있는 로고는 없습니다.`,
    tiedForNow: ({ above }) => say`지금은 ${one(above)}와 동점이어서 순위가 같습니다.`,
    tied: ({ logo, above }) => say`${one(logo)}는 ${one(above)}와 모든 기준에서 같아 순위가 같습니다.`,
    below: {
      score: ({ logo, above, own, theirs }) =>
        say`${one(logo)}는 ${one(above)}보다 점수가 낮습니다(${own} 대 ${theirs}).`,
      firsts: ({ logo, above, own, theirs }) =>
        say`${one(logo)}는 ${one(above)}와 점수가 같지만 1순위 표가 적습니다(${own} 대 ${theirs}).`,
      seconds: ({ logo, above, own, theirs }) =>
        say`${one(logo)}는 ${one(above)}와 점수와 1순위 표가 같지만 2순위 표가 적습니다(${own} 대 ${theirs}).`,
    },
  },
};
