// A vote from a spreadsheet, in Persian.
import type { PageWords } from "../catalogue";
import { grouped, ltr, say } from "../sentence";

/** A name keeps its own direction. */
const quoted = (name: string): string => `«\u2068${name}\u2069»`;

export const sheet: Pick<PageWords, "sheet" | "named"> = {
  sheet: {
    placeholder: "خانه‌های یک جدول، ورودی داور یا یک لینک Reroot را بچسبانید",
    title: "جدول",
    howItIsRead: "جدول چگونه خوانده می‌شود",
    change: "تغییر",
    questions: {
      isSheet: {
        heading: "این یک جدول است یا ورودی داور؟",
        why: "در جدول، هر ردیف یک برگه است. در ورودی داور، هر ردیف با یک تعداد شروع می‌شود. این متن را هر دو جور می‌توان خواند.",
      },
      scale: {
        heading: "این عددها رتبه‌اند یا امتیاز؟",
        why: "جدول نمی‌گوید عدد کمتر بهتر است یا بیشتر، و برنده به همین بستگی دارد. ستون‌های زیر را هم بررسی کنید.",
      },
      columns: {
        heading: "برگه‌ها در کدام ستون‌ها هستند؟",
        why: "از عنوان‌ها معلوم نیست. پیش از شمارش، ستون‌های زیر را بررسی کنید.",
      },
      turned: {
        heading: "آیا هر ردیف برگهٔ یک رأی‌دهنده است؟",
        why: "هیچ ستونی رتبهٔ تکراری ندارد، پس شاید ستون‌ها رأی‌دهندگان باشند. اگر چنین است، اول جای ردیف‌ها و ستون‌های جدول را عوض کنید (ترانهاده).",
      },
    },
    isSheet: "جدول برگه‌ها",
    isInput: "ورودی داور",
    readAsInput: "این متن به‌عنوان ورودی داور خوانده شده است، نه جدول.",
    countAs: {
      choices: "شمارش این ستون‌ها",
      ranks: "شمارش با رتبه: 1 بهترین است",
      points: "شمارش با امتیاز: 3 بهترین است",
    },
    layout: "چیدمان",
    byChoice: "یک ستون برای هر انتخاب",
    byCandidate: "یک ستون برای هر نامزد",
    headings: "عنوان‌ها",
    noHeadings: "بدون ردیف عنوان",
    headingsIn: ({ row }) => `عنوان‌ها در ردیف ${row}`,
    column: ({ letter }) => `ستون ${letter}`,
    notRead: "خوانده نشود",
    candidate: "نامزد",
    places: { first: "انتخاب اول", second: "انتخاب دوم", third: "انتخاب سوم" },
    allChoices: "هر سه، به ترتیب",
    readAs: {
      ranks: ({ letters }) => `ستون‌های ${ltr(letters)} نامزدها هستند و رتبه دارند: 1 بهترین است.`,
      points: ({ letters }) => `ستون‌های ${ltr(letters)} نامزدها هستند و امتیاز دارند: 3 بهترین است.`,
    },
    privacy: "ستون‌هایی که خوانده نمی‌شوند هرگز وارد لینک، صفحهٔ ذخیره‌شده یا فایل خروجی نمی‌شوند.",
    unfinished: "این جدول هنوز نتیجه‌ای ندارد. به «کاوش» برگردید تا ببینید چه لازم دارد.",
    noBallots: "در ستون‌های خوانده‌شده هیچ برگهٔ قابل‌شمارشی نیست.",
    tooLarge: ({ rows, columns, names }) =>
      `جدول حداکثر می‌تواند ${grouped(rows)} ردیف، ${grouped(columns)} ستون و ${grouped(names)} نام متفاوت داشته باشد.`,
    row: ({ row }) => `ردیف ${row}`,
    badQuote: "گیومه‌ای دارد که در پایان خانه بسته نمی‌شود. آن را بردارید یا جدول را به‌صورت فایل CSV باز کنید.",
    spoilt: ({ count }) => `${grouped(count)} برگهٔ باطل`,
    flaws: {
      twice: ({ name }) => `${quoted(name)} را دو بار آورده است.`,
      shared: ({ name, other }) => `به ${quoted(name)} و ${quoted(other)} یک رتبه داده است.`,
      unreadable: ({ name, cell }) =>
        `به ${quoted(name)} مقدار ${quoted(cell)} داده است که به این رأی‌گیری نمی‌خورد.`,
      tooWide: "بیش از تعداد عنوان‌ها خانه دارد. نامی که ویرگول دارد باید در گیومه باشد.",
      secondTable: "آغاز جدول دوم است. اگر رأی‌گیری دیگری است آن را حذف کنید؛ وگرنه هر دو با هم شمرده می‌شوند.",
      noBallot: "به جمع کل یا یادداشت می‌ماند، نه به برگه.",
    },
    countAnyway: "با این حال شمرده شود",
    fixOrSetAside: "تا این برگه‌ها در ورودی اصلاح یا کنار گذاشته نشوند، برنده‌ای نشان داده نمی‌شود.",
    setAside: "کنار گذاشتن و شمارش بقیه",
    counted: ({ count }) => `${grouped(count)} برگه شمرده شد.`,
    wereSetAside: ({ count }) => `${grouped(count)} برگهٔ باطل کنار گذاشته شد.`,
    wereBlank: ({ count }) => `${grouped(count)} ردیف هیچ انتخابی نداشت.`,
    near: ({ name, into }) => `آیا ${quoted(name)} همان ${quoted(into)} است؟`,
    merge: "ادغام",
    merged: ({ name, into }) => `${quoted(name)} به نام ${quoted(into)} شمرده می‌شود.`,
    undo: "برگرداندن",
  },
  named: {
    column: "نام",
    csvColumn: "نام",
    find: "یافتن نامزد با نام",
    findPlaceholder: "نام",
    notFound: "نامزدی با این نام نیست.",
    tip: "یک نام را انتخاب کنید تا ببینید امتیازش از کدام برگه‌ها آمده است.",
    remainingWin: "همهٔ نامزدهای باقی‌مانده برنده‌اند",
    noRival: say`نامزد دیگری وجود ندارد.`,
    top: say`هیچ نامزدی بالاتر از آن نیست.`,
    opening: "آمادهٔ شمارش",
    ready: ({ ballots, candidates }) =>
      say`${grouped(ballots)} برگه برای ${grouped(candidates)} نامزد. انتخاب اول 3 امتیاز، دوم 2 امتیاز و سوم 1 امتیاز دارد.`,
  },
};
