// "Find my bug" in Korean.
import type { PageWords } from "../catalogue";
import { grouped } from "../sentence";

export const program: Pick<PageWords, "program" | "run"> = {
  program: {
    label: "내 프로그램",
    placeholder:
      "C, C++ 또는 Python 풀이를 붙여 넣으세요.\n이 브라우저 안에서만 실행되며 어디에도 전송되지 않습니다.",
    example: "틀린 예제 불러오기",
    open: "소스 열기",
    test: "프로그램 테스트",
    only: "현재 입력만 실행",
    looksLikeCode: "프로그램으로 보여서 입력란에 넣지 않았습니다.",
    takeIt: "내 프로그램으로 쓰기",
    oneInput: "입력 하나만 확인했습니다.",
    testMore: "많은 입력으로 코드 테스트하기",
  },
  run: {
    empty: "먼저 프로그램을 붙여 넣거나 예제를 불러오세요.",
    noInput: "실행할 올바른 입력이 없습니다.",
    otherLanguage: "브라우저에서는 C, C++, Python만 실행됩니다. 명령줄은 모든 언어를 지원합니다:",
    fromDisk:
      "파일로 연 페이지는 컴파일러를 불러올 수 없습니다. Reroot 웹사이트를 쓰거나 그 폴더에서 “npm start”를 실행하세요.",
    unreachable:
      "컴파일러를 불러오지 못했습니다. 연결을 확인하세요. 연결이 정상이면 이 Reroot는 컴파일러 없이 배포된 것입니다.",
    broken: ({ detail }) =>
      `이 브라우저에서는 테스트를 실행하지 못했습니다(${detail}). 프로그램이 틀렸다는 뜻은 아닙니다. 명령줄에서 테스트할 수 있습니다:`,
    loadingCompiler: "컴파일러를 불러오는 중…",
    loadingPython: "Python을 불러오는 중…",
    compiling: "컴파일하는 중…",
    searching: ({ tried, total }) => `입력 ${grouped(total)}개 중 ${grouped(tried)}개 실행…`,
    shrinking: "틀리는 입력을 찾았습니다. 더 작은 입력을 찾는 중…",
    outOfDate: "이 테스트 뒤에 프로그램이 바뀌었습니다.",
    cancelled: "취소됨",
    notBuilt: "여기서는 컴파일되지 않습니다",
    builtElsewhere:
      "내 컴퓨터에서는 실행된다면 브라우저에 없는 기능을 쓰는 것입니다. 컴퓨터에서 테스트하세요:",
    line: ({ line }) => `${line}번째 줄`,

    faults: {
      rejected: "틀렸습니다",
      crash: "런타임 에러",
      endless: "끝나지 않습니다: 무한 루프를 찾아보세요",
      flood: "출력 초과",
      memory: "메모리 초과",
      ignoresInput: "입력을 읽지 않습니다",
    },
    presentation: "출력 형식이 채점을 통과하지 못합니다",
    shown: {
      tree: ({ size }) => `정점이 ${grouped(size)}개인 이 트리에서 실패합니다.`,
      vote: ({ size }) => `투표지가 ${grouped(size)}장인 이 입력에서 실패합니다.`,
    },
    minimal: "더 뺄 수 있는 것은 없습니다.",
    comesAndGoes: "같은 입력을 다시 실행하니 통과했습니다. 난수나 시계를 쓰는 곳을 찾아보세요.",
    overrun: ({ index, array }) => `배열 ${array}의 범위를 벗어난 인덱스: ${index}`,
    recursion: "재귀가 끝나지 않습니다. 이렇게 작은 입력에서 호출이 수천 단계나 깊어집니다.",
    misuse: "인덱스가 컨테이너의 범위를 벗어났거나 컨테이너가 비어 있습니다.",
    aborted: "프로그램이 스스로 중단했습니다.",
    stderr: "표준 오류 출력",

    passed: ({ count }) => `입력 ${grouped(count)}개에서 틀린 곳을 찾지 못했습니다`,
    rightHere: "이 입력에서는 맞습니다",
    nothingJudged: "여기서는 채점할 수 없습니다",
    stages: {
      given: () => "전에 실패한 입력",
      allTrees: ({ most }) => `정점 ${most}개 이하의 모든 트리`,
      randomTrees: ({ least, most }) => `정점 ${least}~${grouped(most)}개의 무작위 트리`,
      judgeTests: ({ first, last }) =>
        `채점 테스트 ${first === last ? first : `${first}~${last}`}번과 같은 유형`,
      arrangedTrees: ({ nodes }) => `번호 순서가 까다로운 정점 ${grouped(nodes)}개의 트리`,
      allCases: ({ most }) => `로고 3개, 투표지 ${most}장 이하의 모든 케이스`,
      randomCases: ({ least, most }) => `투표지 ${least}~${most}장의 무작위·박빙 케이스`,
      fullCases: ({ ballots, highestId }) => `투표지 ${ballots}장, 번호 ${grouped(highestId)} 이하의 케이스`,
      manyCases: ({ cases }) => `그런 케이스 ${cases}개가 든 파일`,
    },
    notTheJudges: "실제 채점 데이터는 공개되지 않았습니다. 이 입력은 크기와 모양이 같습니다.",
    someFailed: ({ passed, count }) => `${count}개 중 ${passed}개 통과`,
    partly: ({ passed, unjudged }) => `${grouped(passed)}, 채점 못 함 ${grouped(unjudged)}`,
    gaps: {
      deep: "깊은 재귀는 채점하지 않았습니다. 브라우저가 허용하는 호출 깊이는 채점 서버보다 훨씬 얕습니다. 내 버그가 아닙니다.",
      slow: "일부 입력은 채점하지 않았습니다. 여기서 너무 오래 걸렸고, 브라우저는 채점 서버보다 느립니다.",
      library: "일부 실행은 채점하지 않았습니다. 브라우저의 Python에 없는 기능이 필요합니다.",
      exceptions: "예외를 던지는 실행은 채점하지 않았습니다. 브라우저에서는 예외를 잡을 수 없습니다.",
      memory: "일부 실행은 채점하지 않았습니다. 브라우저가 필요한 메모리를 주지 못했습니다.",
      narrow:
        "일부 실행은 채점하지 않았습니다. 포인터의 차 같은 수가 브라우저의 32비트 범위를 넘었습니다. 채점기에서는 64비트입니다.",
    },
    rightElsewhere: "내 컴퓨터에서는 맞나요?",
    otherCompiler: "브라우저의 컴파일러는 g++가 아니며 포인터가 32비트입니다. 이 명령으로 확인하세요:",
    judgeLimits: "브라우저에서는 시간과 메모리 제한을 채점하지 않습니다. 이 명령은 채점합니다:",
    judgeTheRest: "이 명령은 나머지 입력과 시간·메모리 제한까지 채점합니다:",
  },
};
