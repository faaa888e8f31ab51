// The race of the roots, the lessons and practice, in Korean.
import type { PageWords } from "../catalogue";
import { grouped, say } from "../sentence";

export const teach: Pick<PageWords, "race" | "lesson" | "treeLesson" | "voteLesson" | "practice"> = {
  race: {
    remain: ({ remaining, total }) => say`남은 루트 후보: ${grouped(total)}개 중 ${grouped(remaining)}개.`,
    knocksOut: ({ out, remaining, total }) =>
      say`루트 ${grouped(out)}개가 탈락합니다. 남은 후보: ${grouped(total)}개 중 ${grouped(remaining)}개.`,
    startIsOut: ({ node, remaining, total }) =>
      say`${node}번이 루트이면 왼쪽 자식이 생기므로 탈락합니다. 남은 후보: ${grouped(total)}개 중 ${grouped(remaining)}개.`,
    outLater: ({ node }) => say`그래서 루트 ${node}번은 뒤의 단계에서 탈락합니다.`,
    otherChoice: "다른 선택 보기",
    all: "모든 루트",
    table: "루트 순위",
    root: "루트",
    inorder: "그 루트의 최적 중위 순회",
    best: "사전순 최소",
    losesTo: {
      start: ({ rank }) => `${grouped(rank)}번째에서 짐: 시작이 다름`,
      fork: ({ rank, node }) => `${grouped(rank)}번째에서 짐: ${node}번의 갈림길`,
      climb: ({ rank, node }) => `${grouped(rank)}번째에서 짐: ${node}번에서 올라가기`,
      stop: ({ rank, node }) => `${grouped(rank)}번째에서 짐: ${node}번에서 멈춤`,
    },
  },
  lesson: {
    position: ({ number, count }) => `${count}쪽 중 ${number}쪽`,
    previous: "이전 쪽",
    next: "다음 쪽",
    toPractice: "연습하러 가기",
    pickRoot: say`정점을 누르면 그 정점을 루트로 삼아 트리를 매답니다.`,
    dropIt: say`다른 정점을 누르세요. 루트를 누르면 트리가 떨어집니다.`,
    canBeLower: say`정점을 눌러 바꿔 보세요. 빨간 자리에 더 작은 번호가 올 수 있습니다.`,
    smallest: say`이보다 작은 중위 순회를 만드는 배치는 없습니다.`,
    theIdea: "이 생각대로",
    theBest: "최적",
    ideas: { root: "루트는 1번", leaf: "리프에서 시작", child: "작은 자식을 왼쪽에" },
    pickStart: say`정점을 누르면 그 정점으로 시작하는 최적 중위 순회가 보입니다.`,
    cannotStart: ({ node }) =>
      say`${node}번은 이웃이 셋이라 항상 왼쪽 자식이 있으므로 맨 앞에 올 수 없습니다.`,
    pickLeaf: say`리프를 누른 다음 위로 올라가세요.`,
    belowFirst: say`자식이 먼저입니다. 자식부터 누르세요.`,
    hangRight: ({ node }) => `${node}번을 오른쪽에`,
    stopAt: ({ node }) => `${node}번에서 멈춤`,
    climbTo: ({ node }) => `${node}번으로 올라감`,
    climbWins: "올라가면 이득",
    noDifference: "차이 없음",
    yourBallot: "내 투표지, 1순위부터:",
  },
  treeLesson: {
    fallen: {
      title: "떨어진 트리",
      text: [
        "이 이진 트리는 루트와 자식의 좌우를 잃어버렸습니다. 루트를 정하고 모든 자식의 좌우를 정하면 배치가 하나 됩니다.",
        "중위 순회는 왼쪽 서브트리, 정점, 오른쪽 서브트리 순서입니다. 트리를 매단 뒤 왼쪽에서 오른쪽으로 읽으면 됩니다.",
      ],
    },
    hang: {
      title: "직접 매달아 보기",
      text: [
        "사전순으로 가장 작은 중위 순회를 찾습니다. 두 순서는 처음으로 달라지는 자리에서 크기가 정해집니다.",
        "그러니 첫 번호를 먼저 정하고, 그다음 두 번째를 정하는 식으로 합니다. 가장 작은 것을 찾을 수 있나요?",
      ],
    },
    ideas: {
      title: "그럴듯한 세 가지 생각",
      text: [
        "모두 맞는 것 같지만 정점 다섯 개 이하에서 틀립니다.",
        "모든 루트를 시도하면 맞지만 O(n²) 시간이 들고, n은 백만까지 갑니다. 대신 순서를 앞에서부터 만들고 루트는 마지막에 찾습니다.",
      ],
    },
    start: {
      title: "누가 맨 앞에 올 수 있을까?",
      text: [
        "첫 정점에는 왼쪽 자식이 없습니다. 그래서 이웃은 부모와 오른쪽 자식, 많아야 둘입니다.",
        "그런 정점은 리프가 아니어도 맨 앞에 올 수 있습니다. 번호가 가장 작은 것을 고릅니다.",
      ],
    },
    first: {
      title: "가지는 얼마나 작게 시작할까?",
      text: [
        "시작 정점 2번은 거기서 트리를 보려고 맨 위에 그렸을 뿐입니다. v의 가지는 v와 그 뒤의 모든 정점입니다. first(v)는 그 중위 순회가 시작할 수 있는 가장 작은 번호입니다.",
        "자식들의 first 중 최솟값이며, v의 이웃이 둘 이하이면 v 자신도 후보입니다.",
        "가지를 매다는 방법도 여기서 나옵니다. 각 정점에서 더 작게 시작할 수 있는 쪽이 앞에 옵니다.",
      ],
    },
    fork: {
      title: "갈림길",
      text: [
        "1을 출력했습니다. 다음은 오른쪽 서브트리이고 그다음은 부모입니다. 남은 이웃이 둘이면 하나씩 맡아야 합니다.",
        "그래서 자기 번호와 상관없이 first가 작은 이웃이 오른쪽으로 갑니다. 다른 이웃으로 올라가 출력하고 같은 질문을 합니다.",
      ],
    },
    stop: {
      title: "올라갈까, 멈출까?",
      text: [
        "남은 이웃이 v 하나이면 선택은 둘입니다. 올라가면 v가 부모이고 다음 번호는 v입니다.",
        "멈추면 이 정점이 루트, v가 오른쪽 자식이고 다음 번호는 first(v)입니다. 작은 쪽을 고릅니다.",
      ],
    },
    tie: {
      title: "동률",
      text: [
        "first(v) = v이면 어느 쪽이든 다음 번호는 v입니다.",
        "항상 올라갑니다. v로 올라가서 멈추면 지금 멈추는 것과 순서가 같습니다. 그러니 올라가서 잃는 것은 없고, 더 갈 수도 있습니다.",
      ],
    },
    rule: {
      title: "전체 규칙",
      text: [
        "동률이 아닌 선택은 다음 번호가 서로 다르므로 답이 하나로 정해집니다. 그래서 더 나은 루트는 없습니다.",
        "리프부터 한 번 훑으면 모든 first를 구합니다. 그 뒤 각 정점은 한 번 비교하고 한 번 출력합니다. 따라서 시간은 O(n)입니다.",
      ],
    },
    code: {
      title: "코드",
      text: [
        "짧은 함수 셋입니다. first를 구하는 것, 가지를 매다는 것, 올라가는 것.",
        "정점 백만 개짜리 경로에서는 재귀가 백만 단계 깊어집니다. 채점 서버는 허용하지만 내 컴퓨터는 아닐 수 있습니다. Python은 가장 큰 테스트에서 너무 느립니다.",
      ],
    },
  },
  voteLesson: {
    points: {
      title: "셋, 둘, 하나",
      text: [
        "투표지에는 로고를 세 개까지 적고, 차례로 3, 2, 1점을 줍니다. 로고의 점수는 그 합입니다.",
        "두 사람이 투표했습니다. 내 투표지로 1번 로고를 우승시킬 수 있을까요? 4번 로고는요?",
      ],
    },
    ties: {
      title: "동점",
      text: [
        "점수가 가장 먼저입니다. 점수가 같은 로고끼리만 1순위 표를, 그다음 2순위 표를 비교합니다.",
        "그것도 같으면 3순위 표도 같으므로 그 로고들이 모두 우승합니다.",
      ],
    },
    code: {
      title: "코드",
      text: [
        "로고마다 수 세 개를 두고 차례로 비교합니다. 세 수가 가장 좋은 로고가 모두 우승입니다.",
        "케이스마다 합계를 비우고, 우승 로고는 수로 정렬하세요. 2가 10보다 앞입니다.",
      ],
    },
  },
  practice: {
    ownInput: "내 입력으로 연습",
    takeAsInput: "내 입력을 이것으로 바꾸기",
    newExercise: "새 연습 문제:",
    sizes: { small: "작게", medium: "보통", large: "크게" },
    tooManyNodes: ({ most }) => `연습에는 정점이 ${most}개 이하인 트리가 필요합니다. 연습 문제를 고르세요.`,
    tooManyBallots: ({ most }) => `연습에는 투표지가 모두 1~${most}장 필요합니다. 연습 문제를 고르세요.`,
    position: ({ number, count }) => `${count}문제 중 ${number}번째`,
    right: "맞았습니다",
    wrong: "아닙니다",
    next: "다음 문제",
    halfRight: "절반만 맞았습니다",
    youPicked: ({ logos, rule }) => `내 선택: ${logos}, ${rule}.`,
    toScore: "점수 보기",
    score: ({ right, count }) => `내 점수: ${right} / ${count}`,
    homework: "이 페이지의 링크는 답 없이 같은 연습 문제를 엽니다.",
    again: "다시 시작",
    touchNode: "그림에서 정점을 누르세요.",
    whichStart: "가장 작은 중위 순회는 어느 정점으로 시작하나요?",
    whichFirst: ({ top }) => `표시된 가지의 가장 작은 시작 first(${top})의 값은 무엇인가요?`,
    whichSide: ({ node }) => `${node}번의 어느 이웃이 오른쪽 자식이 되나요?`,
    stopOrClimb: ({ node }) => `${node}번에 남은 이웃은 하나입니다. 멈출까요, 올라갈까요?`,
    leadsTo: "그렇게 하면 최선의 순서는:",
    start: ({ node }) => say`이웃이 둘 이하인 정점 중 ${node}번이 가장 작습니다.`,
    higher: ({ pick, first }) =>
      say`이 가지는 ${pick}번으로 시작할 수 있지만, ${first}번으로 시작하는 순서에 바로 집니다.`,
    first: ({ formula }) => say`${formula}: 이 가지에서 이웃이 둘 이하인 가장 작은 번호입니다.`,
    asGood: say`여기서는 멈춰도 가장 작은 중위 순회가 됩니다. 하지만 항상 안전하지는 않습니다.`,
    whoWins: "누가 우승하나요? 우승 로고를 모두 고르세요.",
    whichRule: "무엇으로 결정되나요?",
    rules: { score: "점수", firsts: "1순위 표", seconds: "2순위 표", tie: "공동 우승" },
  },
};
