// A vote from a spreadsheet, in Korean. A name is followed by 후보, so that the particle does not depend on it.
import type { PageWords } from "../catalogue";
import { grouped, isolated, say } from "../sentence";

export const sheet: Pick<PageWords, "sheet" | "named"> = {
  sheet: {
    placeholder: "스프레드시트의 셀, 채점 입력 또는 Reroot 링크를 붙여 넣으세요",
    title: "시트",
    howItIsRead: "시트를 읽는 방법",
    change: "바꾸기",
    questions: {
      isSheet: {
        heading: "시트인가요, 채점 입력인가요?",
        why: "시트에서는 한 행이 투표지 한 장입니다. 채점 입력에서는 각 행이 개수로 시작합니다. 이 내용은 두 가지로 모두 읽힙니다.",
      },
      scale: {
        heading: "이 숫자는 순위인가요, 점수인가요?",
        why: "작은 수와 큰 수 중 어느 쪽이 좋은지 시트에 나와 있지 않고, 우승자는 이에 따라 달라집니다. 아래의 열도 확인하세요.",
      },
      columns: {
        heading: "어느 열이 투표지인가요?",
        why: "머리글만으로는 분명하지 않습니다. 집계하기 전에 아래의 열을 확인하세요.",
      },
      turned: {
        heading: "한 행이 투표자 한 명의 투표지인가요?",
        why: "같은 순위가 두 번 나오는 열이 없어서 열이 투표자일 수 있습니다. 그렇다면 시트를 복사한 뒤 “선택하여 붙여넣기”에서 행과 열을 바꾸세요.",
      },
    },
    isSheet: "투표지 시트",
    isInput: "채점 입력",
    readAsInput: "시트가 아니라 채점 입력으로 읽고 있습니다.",
    countAs: { choices: "이 열로 집계", ranks: "순위로 집계: 1이 최고", points: "점수로 집계: 3이 최고" },
    layout: "구성",
    byChoice: "선택마다 한 열",
    byCandidate: "후보마다 한 열",
    headings: "머리글",
    noHeadings: "머리글 없음",
    headingsIn: ({ row }) => `${row}행이 머리글`,
    column: ({ letter }) => `${letter}열`,
    notRead: "읽지 않음",
    candidate: "후보",
    places: { first: "1순위", second: "2순위", third: "3순위" },
    allChoices: "세 선택을 차례로",
    readAs: {
      ranks: ({ letters }) => `${letters}열이 후보이고, 값은 순위입니다. 1이 최고입니다.`,
      points: ({ letters }) => `${letters}열이 후보이고, 값은 점수입니다. 3이 최고입니다.`,
    },
    privacy: "읽지 않는 열은 링크, 저장한 페이지, 내보낸 파일에 들어가지 않습니다.",
    unfinished: "이 시트는 아직 결과가 없습니다. “살펴보기” 모드로 돌아가 무엇이 필요한지 확인하세요.",
    noBallots: "읽는 열에 집계할 수 있는 투표지가 없습니다.",
    tooLarge: ({ rows, columns, names }) =>
      `시트는 행 ${grouped(rows)}개, 열 ${grouped(columns)}개, 서로 다른 이름 ${grouped(names)}개까지 가능합니다.`,
    row: ({ row }) => `${row}행`,
    badQuote: "셀 끝에서 닫히지 않는 따옴표가 있습니다. 따옴표를 지우거나 시트를 CSV 파일로 여세요.",
    spoilt: ({ count }) => `무효표 ${grouped(count)}장`,
    flaws: {
      twice: ({ name }) => `“${isolated(name)}” 후보를 두 번 적었습니다.`,
      shared: ({ name, other }) =>
        `“${isolated(name)}” 후보와 “${isolated(other)}” 후보를 같은 순위로 적었습니다.`,
      unreadable: ({ name, cell }) =>
        `“${isolated(name)}” 후보에 적은 “${isolated(cell)}” 값은 이 투표에 맞지 않습니다.`,
      tooWide: "머리글보다 셀이 많습니다. 쉼표가 든 이름에는 따옴표가 필요합니다.",
      secondTable: "두 번째 표의 시작입니다. 다른 투표라면 지우세요. 그대로 두면 두 표를 합산합니다.",
      noBallot: "투표지가 아니라 합계나 메모로 보입니다.",
    },
    countAnyway: "그래도 집계",
    fixOrSetAside: "입력에서 고치거나 제외하기 전에는 우승자를 보여 주지 않습니다.",
    setAside: "제외하고 나머지 집계",
    counted: ({ count }) => `투표지 ${grouped(count)}장을 집계했습니다.`,
    wereSetAside: ({ count }) => `무효표 ${grouped(count)}장을 제외했습니다.`,
    wereBlank: ({ count }) => `${grouped(count)}개 행은 아무도 고르지 않았습니다.`,
    near: ({ name, into }) => `“${isolated(name)}” 후보와 “${isolated(into)}” 후보가 같은가요?`,
    merge: "합치기",
    merged: ({ name, into }) => `“${isolated(name)}” 표를 “${isolated(into)}” 후보로 집계합니다.`,
    undo: "되돌리기",
  },
  named: {
    column: "이름",
    csvColumn: "이름",
    find: "이름으로 후보 찾기",
    findPlaceholder: "이름",
    notFound: "이 이름의 후보는 없습니다.",
    tip: "이름을 선택하면 점수가 어느 투표지에서 나왔는지 볼 수 있습니다.",
    remainingWin: "남은 후보가 모두 우승",
    noRival: say`다른 후보는 없습니다.`,
    top: say`이보다 위에 있는 후보는 없습니다.`,
    opening: "집계 준비 완료",
    ready: ({ ballots, candidates }) =>
      say`투표지 ${grouped(ballots)}장, 후보 수는 ${grouped(candidates)}입니다. 1순위는 3점, 2순위는 2점, 3순위는 1점을 받습니다.`,
  },
};
