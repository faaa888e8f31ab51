// The core's findings in Korean. Their English is in src/english/.
import type { FindingWords } from "../catalogue";
import { firstIs, idRow, quoted } from "../sentence";

const at = (line: number, column: number): string => `${line}행 ${column}열:`;

const SAVE_AS_CSV = "스프레드시트에서 “CSV UTF-8” 형식으로 저장한 뒤 그 파일을 여세요.";

export const findings: FindingWords = {
  tooLong: ({ mebibytes }) => `텍스트가 ${mebibytes} MiB 제한을 넘습니다.`,
  empty: "읽을 숫자가 하나도 없습니다.",
  notANumber: ({ word }) => `숫자로만 쓴 정수가 와야 합니다. 읽은 내용: “${word}”.`,
  nul: "NUL 문자가 있습니다. 일반 텍스트가 아니거나 BOM 없는 UTF-16입니다. UTF-8로 저장하세요.",
  thousands: "천 단위 구분 기호가 있는 수로 보입니다. 수는 숫자로만 쓰고 공백으로 구분하세요.",
  numberTooLarge: ({ limit }) => `이 수는 제한(${limit})을 넘습니다.`,

  nodeCountNotAlone: "입력 전체가 한 줄이 아니라면 정점의 수는 한 줄에 혼자 있어야 합니다.",
  nodeCountTooLarge: ({ announced }) =>
    `정점이 ${announced}개라고 되어 있지만 남은 입력이 그러기에는 너무 짧습니다.`,
  nodesEndEarly: ({ announced, given }) =>
    `정점이 ${announced}개라고 되어 있지만 입력이 ${given}개에서 끝납니다.`,
  noNodes: "트리에는 정점이 1개 이상 있어야 합니다.",
  tooManyNodes: ({ limit }) => `정점의 수가 제한인 ${limit}개를 넘습니다.`,
  degree: ({ node, degree }) =>
    `${node}번 정점의 이웃이 ${degree}개입니다. 이진 트리에서는 3개까지만 가능합니다.`,
  neighbourCount: ({ node, announced, listed }) =>
    `${node}번 정점의 이웃이 ${announced}개라고 되어 있지만 ${listed}개가 적혀 있습니다.`,
  nodeZero: ({ nodes }) => `번호는 1부터 ${nodes}까지인데 이 입력은 0부터 세는 것 같습니다.`,
  noSuchNode: ({ id, nodes }) => `${id}번 정점은 없습니다. 번호는 1부터 ${nodes}까지입니다.`,
  selfLoop: ({ node }) => `${node}번 정점이 자기 자신을 이웃으로 적었습니다.`,
  repeatedNeighbour: ({ node, neighbour }) => `${node}번 정점에 ${neighbour}번이 두 번 적혀 있습니다.`,
  oneSidedEdge: ({ node, neighbour }) =>
    `${node}번 정점에는 ${neighbour}번이 적혀 있지만 ${neighbour}번 정점에는 ${node}번이 없습니다.`,
  cycle: ({ node, neighbour }) =>
    `${node}번과 ${neighbour}번 사이의 간선이 사이클을 만듭니다. 트리에는 사이클이 없습니다.`,
  unreachable: ({ node }) => `1번 정점에서 ${node}번 정점으로 갈 수 없습니다. 트리는 연결되어 있어야 합니다.`,
  afterLastNode: ({ nodes }) => `정점 ${nodes}개가 끝난 뒤에 내용이 더 있습니다.`,

  ballotCountNotAlone: "입력 전체가 한 줄이 아니라면 투표지의 수는 한 줄에 혼자 있어야 합니다.",
  ballotCountTooLarge: ({ announced }) =>
    `투표지가 ${announced}장이라고 되어 있지만 남은 입력이 그러기에는 너무 짧습니다.`,
  ballotsEndEarly: ({ announced, given }) =>
    `투표지가 ${announced}장이라고 되어 있지만 입력이 ${given}장에서 끝납니다.`,
  tooManyBallots: ({ limit }) => `한 입력의 투표지 수가 제한인 ${limit}장을 넘습니다.`,
  ballotSize: ({ announced }) => `투표지에는 로고가 1~3개 있어야 하는데 ${announced}개라고 되어 있습니다.`,
  logoCount: ({ announced, listed }) =>
    `이 투표지의 로고가 ${announced}개라고 되어 있지만 ${listed}개가 적혀 있습니다.`,
  logoZero: "로고 번호는 1부터인데 이 입력은 0부터 세는 것 같습니다.",
  repeatedLogo: ({ logo }) => `${logo}번 로고가 한 투표지에 두 번 나옵니다.`,
  afterClosingZero: "마지막 0 뒤에 내용이 더 있습니다.",
  sheet: "채점 입력이 아니라 스프레드시트입니다. 집계하려면 “투표”에서 CSV로 여세요.",
  sheetOrInput: "“투표”에서 집계하는 투표지 시트일 수 있습니다. 채점 입력이라면 머리글 줄을 지우세요.",

  edgeList: "간선 목록으로 보입니다. 대신 정점마다 한 줄씩 이웃의 수와 그 번호를 적으세요.",
  testCount: "첫 수가 테스트 케이스의 개수로 보입니다. 그 수를 지우고 트리를 하나씩 넣으세요.",
  caseCount: "첫 수가 테스트 케이스의 개수로 보입니다. 그 수를 지우세요. 입력은 마지막 0으로 끝납니다.",
  otherFile: "입력이 아니라 웹 페이지나 그림 같은 파일입니다.",
  voteSheet: "“투표”에서 집계하는 투표지 시트로 보입니다.",
  voteInput: "투표 문제의 입력으로 보입니다.",
  treeInput: "트리 문제의 입력으로 보입니다.",
  outputPasted: "예상 출력도 함께 붙여 넣은 것 같습니다. 그 부분을 지우세요.",
  moreBallots: "이 줄이 투표지라면 위 케이스의 투표지가 적힌 수보다 많습니다.",
  fewerBallots: "이 줄이 다음 케이스의 시작이라면 위 케이스의 투표지가 적힌 수보다 적습니다.",

  skippedTitle: "숫자 위의 글은 제목으로 보고 건너뛰었습니다.",
  singleNode: "채점 데이터의 정점은 2개 이상입니다.",
  manyNodes: ({ limit }) => `채점 데이터의 정점은 ${limit}개 이하입니다.`,
  manyBallots: ({ limit }) => `채점 데이터의 투표지는 케이스마다 ${limit}장 이하입니다.`,
  largeLogoId: ({ limit }) => `채점 데이터의 로고 번호는 ${limit} 이하입니다.`,
  noClosingZero: "채점 데이터는 마지막에 0으로 끝납니다.",
  alsoATree: "트리 문제의 올바른 입력이기도 합니다.",
  passedOver: "이 부분을 비롯해 숫자가 아닌 것은 모두 건너뛰고 읽었습니다.",

  unknownShape: ({ name }) => `“${name}” 유형은 없습니다.`,
  nodesOutOfRange: ({ least, most }) => `정점의 수는 ${least} 이상 ${most} 이하여야 합니다.`,
  ballotsOutOfRange: ({ least, most }) => `투표지의 수는 ${least} 이상 ${most} 이하여야 합니다.`,
  casesOutOfRange: ({ least, most }) => `케이스의 수는 ${least} 이상 ${most} 이하여야 합니다.`,
  seedOutOfRange: ({ most }) => `시드는 0 이상 ${most} 이하의 정수여야 합니다.`,
  unknownNode: ({ node }) => `이 트리에는 ${node}번 정점이 없습니다.`,
  rootOfDegreeThree: ({ node }) => `${node}번 정점은 세 이웃이 모두 자식이 되므로 루트가 될 수 없습니다.`,
  notInTree: ({ node }) => `이 트리에는 ${node}번 정점이 없습니다.`,
  fourthNeighbour: ({ node }) => `${node}번 정점에는 네 번째 이웃을 둘 수 없습니다. 이웃은 셋까지입니다.`,
  notALeaf: ({ node }) => `${node}번 정점은 리프가 아니므로 삭제할 수 없습니다.`,
  noChange: "그렇게 해도 바뀌는 것이 없습니다.",
  edgesMakeCycle: "이 간선들은 트리가 아닙니다. 중복된 간선이나 사이클이 있습니다.",
  onlyNode: "하나뿐인 정점은 삭제할 수 없습니다.",
  insideBranch: ({ top, parent }) =>
    `${parent}번은 ${top}번의 가지 안에 있으므로 그 가지의 부모가 될 수 없습니다.`,

  noNumbers: "답에 숫자가 하나도 없습니다.",
  rightNumbers: "숫자는 맞지만, 이런 출력 형식은 채점을 통과하지 못합니다.",
  twoAnswers: ({ line, otherLine }) =>
    `${line}행과 ${otherLine}행 중 어느 쪽 숫자가 답인지 알 수 없습니다. 답이 아닌 쪽을 지우세요.`,
  digitsPassedOver: ({ line }) =>
    `${line}행에 숫자가 있지만 글로 보고 건너뛰었습니다. 답의 일부라면 숫자로만 쓰세요.`,

  strayText: ({ line, column, text }) =>
    `${at(line, column)} 채점에서는 숫자와 공백만 허용됩니다. 읽은 내용: “${text}”.`,
  straySpace: ({ line, column }) =>
    `${at(line, column)} 채점에서는 숫자 사이에 일반 공백이 하나만 있어야 하고, 줄 앞에는 공백이 없어야 합니다.`,
  unseenCharacter: ({ line, column, code }) =>
    `${at(line, column)} 채점에서는 보이지 않는 문자(${code})가 허용되지 않습니다.`,
  oddSpelling: ({ line, column, text, number }) =>
    `${at(line, column)} 채점에서는 “${text}” 대신 ${number}처럼 써야 합니다.`,
  blankLine: ({ line }) => `${line}행이 비어 있습니다. 채점에서는 빈 줄이 맨 끝에만 허용됩니다.`,
  idsOnSeveralLines: ({ line }) =>
    `${line}행에도 번호가 있습니다. 채점에서는 모든 번호를 한 줄에 출력해야 합니다.`,
  casesOnOneLine: ({ line, column }) =>
    `${at(line, column)} 채점에서는 다음 케이스를 새 줄에 출력해야 합니다.`,

  smallestInorder: "사전순으로 가장 앞선 중위 순회입니다.",
  idOutOfRange: ({ rank, id, nodes }) =>
    `${rank}번째의 ${id}번은 범위를 벗어납니다. 번호는 1부터 ${nodes}까지입니다.`,
  idRepeated: ({ id, rank, laterRank }) => `${id}번이 ${rank}번째와 ${laterRank}번째에 중복해서 나옵니다.`,
  idRepeatedAndMissing: ({ id, rank, laterRank, missing }) =>
    `${id}번이 ${rank}번째와 ${laterRank}번째에 중복해서 나오고 ${missing}번이 빠졌습니다.`,
  idMissing: ({ id, given, nodes }) =>
    `${id}번이 빠졌습니다. 답에는 번호가 ${given}개이고 트리의 정점은 ${nodes}개입니다.`,
  impossibleOrder: "루트와 좌우를 어떻게 골라도 이 순서는 나오지 않습니다.",
  cannotStart: ({ node }) =>
    `차수가 3인 ${node}번으로 시작합니다. 그런 정점은 항상 왼쪽 자식이 있어서 맨 앞에 올 수 없습니다.`,
  splitBranch: ({ start, from, top, before, after, intruder }) =>
    `${start}번으로 시작하는 중위 순회에서는 ${from}번에서 ${top}번으로 이어지는 가지가 연속된 구간이어야 합니다. ${before}번과 ${after}번은 그 가지에 있는데, 그 사이에 가지 밖의 ${intruder}번이 있습니다.`,
  sameSide: ({ start, early, late, child, otherChild, node }) =>
    `${start}번으로 시작하고 ${early}번이 ${late}번보다 앞서는 중위 순회에서는 ${child}번과 ${otherChild}번이 ${node}번의 두 자식이므로 ${node}번이 그 사이에 와야 합니다. 내 답에서는 둘 다 한쪽에 있습니다.`,
  lateParent: ({ node, parent, found }) =>
    `${node}번 뒤에 가지가 둘 오므로 나중 가지는 부모인 ${parent}번으로 시작해야 합니다. 내 답에서는 ${found}번으로 시작합니다.`,
  losesAtRank: ({ rank, yours, best }) =>
    `내 답의 ${rank}번째는 ${yours}번이지만 ${best}번이 올 수 있습니다.`,
  lowestStart: ({ best }) =>
    `차수가 2 이하인 정점은 모두 맨 앞에 올 수 있고, 그중 가장 작은 것은 ${best}번입니다.`,
  startNeedNotBeLeaf: ({ best }) =>
    `리프일 필요는 없습니다. ${best}번의 한 이웃은 부모가, 다른 이웃은 오른쪽 자식이 될 수 있습니다.`,
  lowerBranchHangsRight: ({ node, bestTop, bestFirst, yourTop, yourFirst }) =>
    `${node}번 정점에서 가장 작은 시작은 ${bestTop}번 가지가 ${bestFirst}번, ${yourTop}번 가지가 ${yourFirst}번입니다. 더 작은 쪽이 오른쪽 자식이 되어 바로 다음에 와야 하는데 다른 쪽을 골랐습니다.`,
  lowerBranchGoesLeft: ({ node, bestTop, bestFirst, yourTop, yourFirst }) =>
    `${node}번 정점에서 가장 작은 시작은 ${bestTop}번 가지가 ${bestFirst}번, ${yourTop}번 가지가 ${yourFirst}번입니다. 더 작은 쪽이 왼쪽으로 가야 하는데 다른 쪽을 골랐습니다.`,
  degreeThreeDecoy: ({ decoy }) =>
    `${decoy}번이 더 작지만 차수가 3이라 가지의 시작이 될 수 없으므로 세면 안 됩니다.`,
  judgeByFirst: ({ top, first }) =>
    `가지는 가까운 정점의 번호가 아니라, 아무리 깊이 있어도 시작할 수 있는 가장 작은 번호로 비교하세요: ${firstIs(top, first)}.`,
  mustStop: ({ node, top, first }) =>
    `${node}번 정점에 남은 이웃은 ${top}번뿐입니다. 올라가면 다음은 ${top}번이지만 오른쪽 자식으로 두면 그 가지가 ${first}번으로 시작할 수 있습니다. 그러므로 멈춰야 하고 ${node}번이 루트입니다.`,
  stoppedWithChildOnRight: ({ top, first }) =>
    `프로그램이 거기서 멈춘 것이 맞다면 ${top}번의 하나뿐인 자식을 오른쪽에 둔 것입니다. ${first}번이 ${top}번보다 작으므로 왼쪽에 두어야 합니다.`,
  mustClimb: ({ node, top, first }) =>
    `${node}번 정점에 남은 이웃은 ${top}번뿐입니다. 이를 오른쪽 자식으로 두었는데, 그러면 가장 작아도 ${first}번으로 시작합니다. 올라가면 ${node}번의 부모가 되어 다음에 ${top}번이 옵니다.`,
  stoppingAtTieGivesYours: ({ root, next }) =>
    `${root}번에서 멈추면 이 순서가 나옵니다. 거기서는 ${firstIs(next, next)}인 동률이고, 동률이면 계속 올라가야 합니다.`,
  onlyChildGoesLeft: ({ node, top, first }) =>
    `${node}번 정점의 자식은 ${top}번뿐이고 그 가지는 ${first}번으로 시작할 수 있습니다. ${node}번보다 작으므로 왼쪽에 두어야 하는데 반대쪽에 두었습니다.`,
  onlyChildGoesRight: ({ node, top, first }) =>
    `${node}번 정점의 자식은 ${top}번뿐이고 그 가지의 가장 작은 시작은 ${first}번입니다. ${node}번보다 크므로 오른쪽에 두어야 하는데 반대쪽에 두었습니다.`,
  stoppingAtTieLoses: ({ root, next }) =>
    `${root}번에서 멈추면 이 순서가 나올 수 있는데, 그 노드를 루트로 하면 어떻게 배치해도 가장 앞선 중위 순회가 나오지 않습니다. 거기서는 ${firstIs(next, next)}인 동률이고, 동률이면 계속 올라가야 합니다.`,

  rightWinners: "모든 케이스의 우승 로고가 맞습니다.",
  lineCount: ({ lines, cases }) =>
    `답에는 수가 ${lines}줄 있지만 입력의 케이스는 ${cases}개이고 케이스마다 한 줄이 필요합니다.`,
  lineCountAfterRightLines: ({ lines, cases, lastRightCase }) =>
    `답에는 수가 ${lines}줄 있지만 입력의 케이스는 ${cases}개이고 케이스마다 한 줄이 필요합니다. ${lastRightCase}번 케이스까지는 맞습니다.`,
  missingLine: ({ case: number, winners }) =>
    `${number}번 케이스의 정답은 ${idRow(winners)}인데 내 답에는 그 줄이 없습니다.`,
  extraLine: ({ yours }) => `마지막 케이스의 줄 뒤에 출력이 더 있습니다: ${idRow(yours)}.`,
  wrongLine: ({ case: number, winners, yours }) =>
    `${number}번 케이스의 정답은 ${idRow(winners)}인데 내 답은 ${idRow(yours)}입니다.`,
  listsDiffer: ({ position }) => `두 목록은 ${position}번째에서 처음 달라집니다.`,
  winnerRepeated: ({ logo }) => `${logo}번 로고가 두 번 이상 나옵니다.`,
  logoWithoutVotes: ({ logo }) => `${logo}번 로고는 이 케이스의 어느 투표지에도 없습니다.`,
  missingWinner: ({ logo, score }) =>
    `공동 우승 로고가 빠졌습니다. ${logo}번 로고도 ${score}점이고 1순위 표와 2순위 표도 같습니다. 끝까지 동점인 로고는 모두 우승합니다.`,
  sortedAsText: "우승 로고는 맞지만 문자열 순서로 정렬되어 있습니다. 수로 정렬하세요.",
  notAscending: "우승 로고는 맞지만 번호를 오름차순으로 출력해야 합니다.",
  lowerScore: ({ winner, yours, winnerScore, yourScore }) =>
    `${winner}번 로고가 ${yours}번 로고보다 점수가 높습니다(${winnerScore} 대 ${yourScore}). 투표지는 차례로 3점, 2점, 1점을 줍니다.`,
  lowerScoreDespiteFirsts: ({ winner, yours, winnerScore, yourScore }) =>
    `${winner}번 로고가 ${yours}번 로고보다 점수가 높습니다(${winnerScore} 대 ${yourScore}). 점수가 먼저이고 1순위 표는 동점일 때만 봅니다.`,
  fewerFirsts: ({ winner, yours, score, winnerFirsts, yourFirsts }) =>
    `${winner}번과 ${yours}번 로고 모두 ${score}점이므로 1순위 표로 결정합니다(${winnerFirsts} 대 ${yourFirsts}).`,
  fewerSeconds: ({ winner, yours, score, firsts, winnerSeconds, yourSeconds }) =>
    `${winner}번과 ${yours}번 로고 모두 ${score}점에 1순위 ${firsts}표이므로 2순위 표로 결정합니다(${winnerSeconds} 대 ${yourSeconds}).`,
  mayKeepState: "이 케이스만 넣었을 때는 맞는다면 이전 케이스의 값을 초기화했는지 확인하세요.",

  noCells: "모든 셀이 비어 있습니다.",
  notText: "일반 텍스트가 아니거나 바이트 순서 표시가 없는 UTF-16입니다.",
  notUtf8: `UTF-8이 아닌 이름이 있어 서로 구별할 수 없습니다. ${SAVE_AS_CSV}`,
  otherFormat: ({ format }) => `표가 아니라 ${format} 파일입니다. 투표지를 CSV로 내보내거나 셀을 복사하세요.`,
  unclosedQuote: ({ line }) => `${line}번째 줄에 셀 끝에서 닫히지 않는 따옴표가 있습니다. 닫거나 지우세요.`,
  tooManyRows: ({ limit }) => `행 수가 한도인 ${limit}개를 넘습니다.`,
  tooManyColumns: ({ limit }) => `열 수가 한도인 ${limit}개를 넘습니다.`,
  tooManyValues: ({ limit }) => `이 열의 서로 다른 값이 한도인 ${limit}개를 넘습니다.`,
  tooMuchWeight: ({ limit }) => `가중치의 합이 한도(${limit})를 넘습니다.`,
  workbookAsText: `통합 문서여서 여기서는 열 수 없습니다. ${SAVE_AS_CSV}`,
  badWorkbook: `이 압축 파일은 손상되었거나 잠겨 있거나 XLSX 또는 ODS 통합 문서가 아닙니다. ${SAVE_AS_CSV}`,
  workbookTooLarge: ({ mebibytes }) =>
    `이 통합 문서는 압축을 풀면 한도인 ${mebibytes} MiB를 넘습니다. ${SAVE_AS_CSV}`,
  noWorksheet: ({ names }) => `통합 문서의 시트 하나를 고르세요: ${names}.`,
  noLayout: "투표지가 든 열을 고르세요.",
  noSuchColumn: ({ column }) => `시트에 ${column}열이 없습니다.`,
  columnUsedTwice: ({ column }) => `${column}열에 역할이 두 개 있습니다.`,
  headingsOrBallot: ({ row }) =>
    `${row}행은 투표지로 보입니다. 머리글이 어느 행인지, 또는 없는지 알려 주세요.`,
  noScale: "숫자가 순위인지 점수인지 알려 주세요.",
  votedTwice: ({ voters }) => `${voters}명이 두 번 이상 투표했습니다. 어느 투표지를 셀지 알려 주세요.`,
  spoiltBallots: ({ count }) => `투표지 ${count}장을 집계할 수 없습니다.`,
  noBallots: "읽는 열에 집계할 수 있는 투표지가 없습니다.",
  namedTwice: ({ name }) => `${quoted(name)} 후보를 두 번 적었습니다.`,
  samePlace: ({ name, other }) => `${quoted(name)} 후보와 ${quoted(other)} 후보를 같은 순위로 적었습니다.`,
  notAPlace: ({ cell, name }) => `${quoted(name)} 후보에 적은 ${quoted(cell)} 값은 순위가 아닙니다.`,
  notAWeight: "가중치가 정수가 아닙니다.",
  noBallotNamed: "어느 투표지에 속하는지 적혀 있지 않습니다.",
  tooManyCells: "머리글보다 셀이 많습니다. 쉼표가 든 이름에는 따옴표가 필요합니다.",
  repeatsHeadings: "머리글이 반복됩니다. 거기서 다른 투표가 시작된다면 그 위에서 행을 끝내세요.",
};
