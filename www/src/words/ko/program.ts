// "Find my bug" in Korean.
import type { PageWords } from "../catalogue";

export const program: Pick<PageWords, "program" | "run"> = {
  program: {
    label: "내 프로그램",
    placeholder:
      "C, C++ 또는 Python 풀이를 붙여 넣으세요.\n이 브라우저 안에서만 실행되며 어디에도 전송되지 않습니다.",
    writtenIn: "작성 언어",
    encoding: "이 인코딩으로 파일 다시 열기",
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
    outOfDate: "이 테스트 뒤에 프로그램이 바뀌었습니다.",
    otherInput: "이 테스트 뒤에 입력이 바뀌었습니다.",
    cancelled: "취소됨",
  },
};
