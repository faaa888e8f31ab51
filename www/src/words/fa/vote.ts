// The vote problem in Persian.
import type { PageWords } from "../catalogue";
import { grouped, lister, say, speaksOfLogo, speaksOfLogos } from "../sentence";

const others = (count: string): string => `${count} مورد دیگر`;
const list = lister("fa", others);
const one = speaksOfLogo(["لوگوی ", ""], ["«", "»"]);
const several = speaksOfLogos("fa", (logos) => say`لوگوهای ${list(logos)}`, others);

export const vote: Pick<PageWords, "vote" | "board" | "voteSteps" | "logo"> = {
  vote: {
    pitch: "هر برگه به انتخاب‌هایش 3، 2 و 1 امتیاز می‌دهد و بیشترین امتیاز برنده است.",
    watch: "تماشای شمارش",
    task: "هر رأی‌دهنده حداکثر سه لوگو انتخاب می‌کند که به‌ترتیب 3، 2 و 1 امتیاز می‌گیرند. بیشترین امتیاز برنده است. در تساوی، رأی اول بیشتر و سپس رأی دوم بیشتر تعیین‌کننده است. لوگوهایی که باز هم برابر باشند همگی برنده‌اند.",
    format:
      "ورودی چند تست دارد و با 0 تمام می‌شود. در هر تست تعداد برگه‌ها می‌آید و سپس برای هر برگه یک خط: تعداد لوگوها و شمارهٔ آن‌ها. برای هر تست یک خط چاپ کنید: برنده‌ها به ترتیب صعودی شماره.",
    sheetExample: {
      headings: "زمان,رأی‌دهنده,انتخاب اول,انتخاب دوم,انتخاب سوم",
      names: "حواصیل,فانوس دریایی,برگ بلوط,قطب‌نما,فانوس دریای",
    },
    examples: {
      close: "رقابت نزدیک",
      sample: "نمونهٔ صورت مسئله",
      score: "امتیاز بر رأی اول مقدم است",
      firsts: "امتیاز برابر: رأی اول تعیین می‌کند",
      seconds: "باز هم برابر: رأی دوم تعیین می‌کند",
      joint: "برابر در همهٔ معیارها: برندهٔ مشترک",
      sheet: "جدولی از نام‌ها",
      many: "صدها تست",
    },
    noCases: "این ورودی پیش از اولین تست تمام می‌شود، پس جواب خالی است.",
    case: "تست",
    previousCase: "تست قبل",
    nextCase: "تست بعد",
    caseNumber: ({ number }) => `تست ${number}`,
    caseCount: ({ count }) => `${grouped(count)} تست`,
    caseWon: {
      score: ({ number, count, winners }) =>
        `تست ${number} از ${count}: برنده ${list(winners)} با امتیاز بیشتر`,
      firsts: ({ number, count, winners }) =>
        `تست ${number} از ${count}: برنده ${list(winners)} با رأی اول بیشتر`,
      seconds: ({ number, count, winners }) =>
        `تست ${number} از ${count}: برنده ${list(winners)} با رأی دوم بیشتر`,
      tie: ({ number, count, winners }) => `تست ${number} از ${count}: برنده‌های مشترک ${list(winners)}`,
    },
    goToCase: ({ number }) => `رفتن به تست ${number}`,
    noSuchCase: ({ asked }) => `این ورودی تست ${asked} ندارد، پس نزدیک‌ترین تست نشان داده شده است.`,
    find: "یافتن لوگو با شماره",
    findPlaceholder: "لوگو",
    notAnId: "شمارهٔ لوگو را با رقم وارد کنید.",
    notFound: "لوگویی با این شماره این‌جا رأی ندارد.",
    ballots: "برگه‌های رأی",
    ballot: ({ number }) => `برگهٔ ${number}`,
    moreBallots: ({ count }) => `و ${grouped(count)} برگهٔ دیگر`,
    tip: "یک لوگو را انتخاب کنید تا ببینید امتیازش از کدام برگه‌ها آمده است.",
    rule: {
      ballot: "هر برگه 3، 2 و 1 امتیاز می‌دهد",
      score: "بیشترین امتیاز را نگه دار",
      firsts: "در تساوی: بیشترین رأی اول",
      seconds: "در تساوی: بیشترین رأی دوم",
      result: "همهٔ لوگوهای مانده برنده‌اند",
    },
    headings: {
      ballot: ({ number, count }) => `برگهٔ ${number} از ${count}`,
      score: "مقایسهٔ امتیازها",
      firsts: "شکستن تساوی: رأی اول",
      seconds: "شکستن تساوی: رأی دوم",
      winner: "برنده",
      jointWinners: "برنده‌های مشترک",
    },
  },
  board: {
    title: "جدول امتیازها",
    rank: "رتبه",
    logo: "لوگو",
    points: "امتیاز",
    score: "امتیاز",
    firsts: "اول",
    seconds: "دوم",
    thirds: "سوم",
    decides: "ملاک",
    tied: "برابر",
    winner: "برنده",
    jointWinner: "برندهٔ مشترک",
    stillTied: "هنوز برابر",
    previousRows: "ردیف‌های قبل",
    nextRows: "ردیف‌های بعد",
    rows: ({ from, to, count }) => `ردیف ${grouped(from)} تا ${grouped(to)} از ${grouped(count)}`,
  },
  voteSteps: {
    gets: ({ logo, points }) => say`${one(logo)} تعداد ${points} امتیاز می‌گیرد.`,
    twoChoices: ({ first, second }) => say`${one(first)} سه امتیاز و ${one(second)} دو امتیاز می‌گیرد.`,
    threeChoices: ({ first, second, third }) =>
      say`${one(first)} سه امتیاز، ${one(second)} دو امتیاز و ${one(third)} یک امتیاز می‌گیرد.`,
    leads: ({ logo, score }) => say`${one(logo)} با ${grouped(score)} امتیاز پیشتاز است.`,
    shareLead: ({ logos, score }) => say`${several(logos)} هر کدام با ${grouped(score)} امتیاز پیشتازند.`,
    allCounted: say`همهٔ برگه‌ها شمرده شدند.`,
    compare: {
      firsts: ({ logos }) => say`${several(logos)} برابرند، پس رأی‌های اول آن‌ها را مقایسه می‌کنیم.`,
      seconds: ({ logos }) => say`${several(logos)} هنوز برابرند، پس رأی‌های دوم آن‌ها را مقایسه می‌کنیم.`,
    },
    decides: {
      score: ({ logo, count }) => say`${one(logo)} با ${grouped(count)} امتیاز بالاترین است و برنده می‌شود.`,
      firsts: ({ logo, count }) =>
        say`در میان این‌ها، ${one(logo)} با ${grouped(count)} رأی اول بیشترین را دارد و برنده می‌شود.`,
      seconds: ({ logo, count }) =>
        say`در میان این‌ها، ${one(logo)} با ${grouped(count)} رأی دوم بیشترین را دارد و برنده می‌شود.`,
    },
    tied: {
      score: ({ logos, count }) =>
        say`${several(logos)} هر کدام با ${grouped(count)} امتیاز برابرند. معیار بعدی آن‌ها را مقایسه می‌کند.`,
      firsts: ({ logos, count }) =>
        say`${several(logos)} هر کدام با ${grouped(count)} رأی اول برابرند. معیار بعدی آن‌ها را مقایسه می‌کند.`,
      seconds: ({ logos, count }) =>
        say`${several(logos)} هر کدام با ${grouped(count)} رأی دوم برابرند. معیار دیگری نمانده است.`,
    },
    wins: {
      score: ({ logo }) => say`${one(logo)} با امتیاز بیشتر برنده می‌شود.`,
      firsts: ({ logo }) => say`${one(logo)} با رأی اول بیشتر برنده می‌شود.`,
      seconds: ({ logo }) => say`${one(logo)} با رأی دوم بیشتر برنده می‌شود.`,
    },
    allWin: ({ logos, score, firsts, seconds }) =>
      say`${several(logos)} در همهٔ معیارها برابرند، پس همگی برنده‌اند. هر کدام ${grouped(score)} امتیاز، ${grouped(firsts)} رأی اول و ${grouped(seconds)} رأی دوم دارند.`,
    noRival: say`هیچ لوگوی دیگری رأی ندارد.`,
  },
  logo: {
    title: ({ id }) => `لوگوی ${id}`,
    noVotes: say`در این تست رأیی ندارد.`,
    noVotesYet: say`هنوز رأیی ندارد.`,
    score: ({ sum }) => say`امتیاز آن ${sum} است.`,
    top: say`هیچ لوگویی بالاتر از آن نیست.`,
    tiedForNow: ({ above }) => say`فعلاً با ${one(above)} برابر است، پس رتبهٔ یکسان دارند.`,
    tied: ({ logo, above }) =>
      say`${one(logo)} در همهٔ معیارها با ${one(above)} برابر است، پس رتبهٔ یکسان دارند.`,
    below: {
      score: ({ logo, above, own, theirs }) =>
        say`امتیاز ${one(logo)} از ${one(above)} کمتر است: ${own} در برابر ${theirs}.`,
      firsts: ({ logo, above, own, theirs }) =>
        say`${one(logo)} با ${one(above)} امتیاز برابر دارد، اما رأی اولش کمتر است: ${own} در برابر ${theirs}.`,
      seconds: ({ logo, above, own, theirs }) =>
        say`${one(logo)} با ${one(above)} امتیاز و رأی اول برابر دارد، اما رأی دومش کمتر است: ${own} در برابر ${theirs}.`,
    },
  },
};
