// The core's findings in Persian. Their English is in src/english/.
import type { FindingWords } from "../catalogue";
import { firstIs, guillemets, idRow, ltr } from "../sentence";

const at = (line: number, column: number): string => `خط ${line}، ستون ${column}:`;

const SAVE_AS_CSV = "در برنامهٔ جدول، آن را با قالب «CSV UTF-8» ذخیره کنید و همان فایل را باز کنید.";

export const findings: FindingWords = {
  tooLong: ({ mebibytes }) => `متن از سقف ${mebibytes} مبی‌بایت طولانی‌تر است.`,
  empty: "عددی برای خواندن نیست.",
  notANumber: ({ word }) => `این‌جا باید عدد صحیحی فقط با رقم باشد، اما «${ltr(word)}» آمده است.`,
  nul: "نویسهٔ NUL دیده شد، پس این متن ساده نیست یا UTF-16 بدون BOM است. آن را با UTF-8 ذخیره کنید.",
  thousands:
    "به نظر می‌رسد این عدد جداکنندهٔ هزارگان دارد. هر عدد را فقط با رقم بنویسید و بین عددها فاصله بگذارید.",
  numberTooLarge: ({ limit }) => `این عدد از سقف ${limit} بیشتر است.`,

  nodeCountNotAlone: "تعداد رأس‌ها باید به‌تنهایی در یک خط بیاید، مگر این‌که کل ورودی یک خط باشد.",
  nodeCountTooLarge: ({ announced }) =>
    `تعداد رأس‌ها ${announced} اعلام شده، اما بقیهٔ ورودی برای این تعداد خیلی کوتاه است.`,
  nodesEndEarly: ({ announced, given }) =>
    `تعداد رأس‌ها ${announced} اعلام شده، اما ورودی پس از ${given} رأس تمام می‌شود.`,
  noNodes: "درخت دست‌کم یک رأس لازم دارد.",
  tooManyNodes: ({ limit }) => `تعداد رأس‌ها از سقف ${limit} بیشتر است.`,
  degree: ({ node, degree }) =>
    `رأس ${node} دارای ${degree} همسایه است، اما در درخت دودویی حداکثر 3 همسایه مجاز است.`,
  neighbourCount: ({ node, announced, listed }) =>
    `برای رأس ${node} تعداد ${announced} همسایه اعلام شده، اما ${listed} همسایه آمده است.`,
  nodeZero: ({ nodes }) => `شماره‌ها از 1 تا ${nodes} هستند، اما به نظر می‌رسد این ورودی از 0 می‌شمارد.`,
  noSuchNode: ({ id, nodes }) => `رأس ${id} وجود ندارد: شماره‌ها از 1 تا ${nodes} هستند.`,
  selfLoop: ({ node }) => `رأس ${node} خودش را همسایهٔ خود نوشته است.`,
  repeatedNeighbour: ({ node, neighbour }) => `در همسایه‌های رأس ${node}، رأس ${neighbour} دو بار آمده است.`,
  oneSidedEdge: ({ neighbour, node }) =>
    `رأس ${neighbour} در همسایه‌های ${node} آمده، اما ${node} در همسایه‌های ${neighbour} نیامده است.`,
  cycle: ({ node, neighbour }) => `یال بین رأس‌های ${node} و ${neighbour} دور می‌سازد، و درخت دور ندارد.`,
  unreachable: ({ node }) => `از رأس 1 نمی‌توان به رأس ${node} رسید، و درخت باید همبند باشد.`,
  afterLastNode: ({ nodes }) => `پس از آخرین رأس از ${nodes} رأس، متن دیگری آمده است.`,

  ballotCountNotAlone: "تعداد برگه‌ها باید به‌تنهایی در یک خط بیاید، مگر این‌که کل ورودی یک خط باشد.",
  ballotCountTooLarge: ({ announced }) =>
    `تعداد برگه‌ها ${announced} اعلام شده، اما بقیهٔ ورودی برای این تعداد خیلی کوتاه است.`,
  ballotsEndEarly: ({ announced, given }) =>
    `تعداد برگه‌ها ${announced} اعلام شده، اما ورودی پس از ${given} برگه تمام می‌شود.`,
  tooManyBallots: ({ limit }) => `تعداد برگه‌های یک ورودی از سقف ${limit} بیشتر است.`,
  ballotSize: ({ announced }) =>
    `هر برگه 1 تا 3 لوگو دارد، اما برای این برگه ${announced} لوگو اعلام شده است.`,
  logoCount: ({ announced, listed }) =>
    `برای این برگه ${announced} لوگو اعلام شده، اما ${listed} لوگو آمده است.`,
  logoZero: "شمارهٔ لوگوها از 1 شروع می‌شود، اما به نظر می‌رسد این ورودی از 0 می‌شمارد.",
  repeatedLogo: ({ logo }) => `لوگوی ${logo} در یک برگه دو بار آمده است.`,
  afterClosingZero: "پس از 0 پایانی، متن دیگری آمده است.",
  sheet: "این یک جدول است، نه ورودی داور. برای شمارش، آن را به‌صورت CSV در «رأی‌گیری» باز کنید.",
  sheetOrInput:
    "این شاید جدول برگه‌ها باشد که در «رأی‌گیری» شمرده می‌شود. اگر ورودی داور است، خط عنوان‌ها را بردارید.",

  edgeList:
    "به نظر می‌رسد این فهرست یال‌هاست. به‌جای آن برای هر رأس یک خط بنویسید: تعداد همسایه‌ها و سپس شمارهٔ آن‌ها.",
  testCount: "به نظر می‌رسد عدد اول تعداد تست‌هاست. آن را حذف کنید و هر بار یک درخت بدهید.",
  caseCount: "به نظر می‌رسد عدد اول تعداد تست‌هاست. آن را حذف کنید: پایان ورودی با 0 مشخص می‌شود.",
  otherFile: "این یک صفحهٔ وب، تصویر یا فایلی از این دست است، نه ورودی.",
  voteSheet: "به نظر می‌رسد این جدول برگه‌هاست که در «رأی‌گیری» شمرده می‌شود.",
  voteInput: "به نظر می‌رسد این ورودیِ مسئلهٔ رأی‌گیری است.",
  treeInput: "به نظر می‌رسد این ورودیِ مسئلهٔ درخت است.",
  outputPasted: "به نظر می‌رسد خروجی مورد انتظار هم همراه ورودی چسبانده شده است. آن را حذف کنید.",
  moreBallots: "اگر این خط یک برگه است، تست بالا بیش از تعداد اعلام‌شده برگه دارد.",
  fewerBallots: "اگر این خط شروع تست بعدی است، تست بالا کمتر از تعداد اعلام‌شده برگه دارد.",

  skippedTitle: "متنِ بالای عددها عنوان فرض شد و خوانده نشد.",
  singleNode: "تست‌های داور دست‌کم 2 رأس دارند.",
  manyNodes: ({ limit }) => `تست‌های داور حداکثر ${limit} رأس دارند.`,
  manyBallots: ({ limit }) => `هر تست داور حداکثر ${limit} برگه دارد.`,
  largeLogoId: ({ limit }) => `در تست‌های داور شمارهٔ لوگو حداکثر ${limit} است.`,
  noClosingZero: "ورودی داور با یک 0 تمام می‌شود.",
  alsoATree: "این برای مسئلهٔ درخت هم ورودی معتبری است.",
  passedOver: "این مورد، مانند هر چیز دیگری که دور عددها بود، نادیده گرفته شد.",

  unknownShape: ({ name }) => `نوعی به نام «${ltr(name)}» وجود ندارد.`,
  nodesOutOfRange: ({ least, most }) => `تعداد رأس‌ها باید بین ${least} و ${most} باشد.`,
  ballotsOutOfRange: ({ least, most }) => `تعداد برگه‌ها باید بین ${least} و ${most} باشد.`,
  casesOutOfRange: ({ least, most }) => `تعداد تست‌ها باید بین ${least} و ${most} باشد.`,
  seedOutOfRange: ({ most }) => `سید باید عددی صحیح از 0 تا ${most} باشد.`,
  unknownNode: ({ node }) => `این درخت رأس ${node} را ندارد.`,
  rootOfDegreeThree: ({ node }) => `رأس ${node} نمی‌تواند ریشه باشد: هر سه همسایه‌اش فرزند آن می‌شوند.`,
  notInTree: ({ node }) => `این درخت رأس ${node} را ندارد.`,
  fourthNeighbour: ({ node }) => `رأس ${node} نمی‌تواند همسایهٔ چهارم داشته باشد: حداکثر سه همسایه مجاز است.`,
  notALeaf: ({ node }) => `رأس ${node} برگ نیست، پس حذف نمی‌شود.`,
  noChange: "این کار چیزی را تغییر نمی‌دهد.",
  edgesMakeCycle: "این یال‌ها درخت نیستند: یالی تکرار شده است یا دور می‌سازند.",
  onlyNode: "تنها رأس درخت حذف نمی‌شود.",
  insideBranch: ({ top, parent }) =>
    `شاخهٔ ${top} نمی‌تواند از ${parent} آویزان شود، چون این رأس درون همان شاخه است.`,

  noNumbers: "جواب هیچ عددی ندارد.",
  rightNumbers: "عددها درست‌اند، اما داور شیوهٔ نوشتن آن‌ها را نمی‌پذیرد.",
  twoAnswers: ({ line, otherLine }) =>
    `روشن نیست جواب کدام است: عددهای خط ${line} یا عددهای خط ${otherLine}. آن‌هایی را که جواب نیستند پاک کنید.`,
  digitsPassedOver: ({ line }) =>
    `خط ${line} رقم دارد، اما متن فرض شد و خوانده نشد. اگر بخشی از جواب است، آن را فقط با رقم بنویسید.`,

  strayText: ({ line, column, text }) =>
    `${at(line, column)} داور فقط عدد و فاصله می‌پذیرد، نه «${ltr(text)}».`,
  straySpace: ({ line, column }) =>
    `${at(line, column)} داور بین عددها فقط یک فاصلهٔ ساده می‌پذیرد و پیش از اولین عدد هیچ فاصله‌ای نمی‌پذیرد.`,
  unseenCharacter: ({ line, column, code }) =>
    `${at(line, column)} داور نویسهٔ نامرئی ${ltr(code)} را نمی‌پذیرد.`,
  oddSpelling: ({ line, column, text, number }) =>
    `${at(line, column)} داور انتظار دارد «${ltr(text)}» به شکل ${number} نوشته شود.`,
  blankLine: ({ line }) => `خط ${line} خالی است و داور خط خالی را فقط در پایان می‌پذیرد.`,
  idsOnSeveralLines: ({ line }) =>
    `خط ${line} هم شماره دارد، اما داور انتظار دارد همهٔ شماره‌ها در یک خط بیایند.`,
  casesOnOneLine: ({ line, column }) => `${at(line, column)} داور انتظار دارد تست بعدی در خطی تازه بیاید.`,

  smallestInorder: "این کوچک‌ترین پیمایش میان‌ترتیب است.",
  idOutOfRange: ({ id, rank, nodes }) =>
    `شمارهٔ ${id} در جایگاه ${rank} خارج از بازه است: شماره‌ها از 1 تا ${nodes} هستند.`,
  idRepeated: ({ id, rank, laterRank }) => `شمارهٔ ${id} در جایگاه‌های ${rank} و ${laterRank} تکرار شده است.`,
  idRepeatedAndMissing: ({ id, rank, laterRank, missing }) =>
    `شمارهٔ ${id} در جایگاه‌های ${rank} و ${laterRank} تکرار شده و شمارهٔ ${missing} نیامده است.`,
  idMissing: ({ id, given, nodes }) =>
    `شمارهٔ ${id} نیامده است: جواب ${given} شماره دارد و درخت ${nodes} رأس.`,
  impossibleOrder: "هیچ انتخابی از ریشه و چپ و راست این ترتیب را نمی‌دهد.",
  cannotStart: ({ node }) =>
    `با ${node} شروع می‌شود که سه همسایه دارد. چنین رأسی همیشه فرزند چپ دارد، پس نمی‌تواند اول بیاید.`,
  splitBranch: ({ start, from, top, before, after, intruder }) =>
    `در پیمایشی که با ${start} شروع شود، شاخه‌ای که از ${from} به سمت ${top} می‌رود یک بازهٔ پیوسته است. رأس‌های ${before} و ${after} در این شاخه‌اند، اما در جواب شما ${intruder} از بیرون شاخه بین آن‌ها آمده است.`,
  sameSide: ({ start, early, late, child, otherChild, node }) =>
    `در پیمایشی که با ${start} شروع شود و ${early} در آن پیش از ${late} بیاید، رأس‌های ${child} و ${otherChild} دو فرزند ${node} هستند، پس ${node} باید بین آن‌ها بیاید. در جواب شما هر دو در یک طرف آن‌اند.`,
  lateParent: ({ node, parent, found }) =>
    `پس از ${node} دو شاخه می‌آید، پس شاخهٔ دوم باید با پدر آن، یعنی ${parent}، شروع شود. در جواب شما با ${found} شروع شده است.`,
  losesAtRank: ({ rank, yours, best }) =>
    `در جایگاه ${rank} جواب شما ${yours} است، اما می‌توانست ${best} باشد.`,
  lowestStart: ({ best }) => `هر رأسی با درجهٔ حداکثر 2 می‌تواند اول بیاید، و ${best} کوچک‌ترینِ آن‌هاست.`,
  startNeedNotBeLeaf: ({ best }) =>
    `لازم نیست برگ باشد: یک همسایهٔ ${best} می‌تواند پدر آن و دیگری فرزند راست آن باشد.`,
  lowerBranchHangsRight: ({ node, bestTop, bestFirst, yourTop, yourFirst }) =>
    `در رأس ${node}، کوچک‌ترین شروع برای شاخهٔ ${bestTop} برابر ${bestFirst} و برای شاخهٔ ${yourTop} برابر ${yourFirst} است. شاخهٔ با شروع کوچک‌تر باید فرزند راست شود و بلافاصله بیاید؛ شما دیگری را انتخاب کرده‌اید.`,
  lowerBranchGoesLeft: ({ node, bestTop, bestFirst, yourTop, yourFirst }) =>
    `در رأس ${node}، کوچک‌ترین شروع برای شاخهٔ ${bestTop} برابر ${bestFirst} و برای شاخهٔ ${yourTop} برابر ${yourFirst} است. شاخهٔ با شروع کوچک‌تر باید به چپ برود؛ شما دیگری را انتخاب کرده‌اید.`,
  degreeThreeDecoy: ({ decoy }) =>
    `شمارهٔ رأس ${decoy} باز هم کوچک‌تر است، اما سه همسایه دارد، پس نمی‌تواند شروع شاخه باشد و نباید حساب شود.`,
  judgeByFirst: ({ top, first }) =>
    `شاخه را با کوچک‌ترین شماره‌ای که می‌تواند با آن شروع شود بسنجید، هر قدر هم عمیق باشد، نه با شمارهٔ نزدیک‌ترین رأس‌ها: ${ltr(firstIs(top, first))}.`,
  mustStop: ({ node, top, first }) =>
    `برای رأس ${node} فقط همسایهٔ ${top} مانده است. با صعود، شمارهٔ بعدی ${top} می‌شود، اما اگر فرزند راست شود شاخه‌اش می‌تواند با ${first} شروع شود. پس صعود باید متوقف شود: ${node} ریشه است.`,
  stoppedWithChildOnRight: ({ top, first }) =>
    `اگر برنامهٔ شما همان‌جا متوقف می‌شود، تنها فرزند ${top} را سمت راست گذاشته است؛ چون ${first} از ${top} کوچک‌تر است، باید به چپ برود.`,
  mustClimb: ({ node, top, first }) =>
    `برای رأس ${node} فقط همسایهٔ ${top} مانده است. شما آن را فرزند راست کرده‌اید و شاخه‌اش در بهترین حالت با ${first} شروع می‌شود. با صعود، پدر ${node} می‌شود و شمارهٔ بعدی ${top} است.`,
  stoppingAtTieGivesYours: ({ root, next }) =>
    `توقف در ${root} ترتیب شما را می‌دهد. آن‌جا ${ltr(firstIs(next, next))} یعنی تساوی، و در تساوی باید صعود را ادامه داد.`,
  onlyChildGoesLeft: ({ node, top, first }) =>
    `رأس ${node} فقط یک فرزند دارد، ${top}، که شاخه‌اش می‌تواند با ${first} شروع شود. این از ${node} کوچک‌تر است، پس فرزند باید به چپ برود؛ شما آن را طرف دیگر گذاشته‌اید.`,
  onlyChildGoesRight: ({ node, top, first }) =>
    `رأس ${node} فقط یک فرزند دارد، ${top}، که کوچک‌ترین شروع شاخه‌اش ${first} است. این از ${node} بزرگ‌تر است، پس فرزند باید به راست برود؛ شما آن را طرف دیگر گذاشته‌اید.`,
  stoppingAtTieLoses: ({ root, next }) =>
    `ترتیب شما می‌تواند از توقف در ${root} آمده باشد، و هیچ چینشی با این ریشه کوچک‌ترین پیمایش را نمی‌دهد. آن‌جا ${ltr(firstIs(next, next))} یعنی تساوی، و در تساوی باید صعود را ادامه داد.`,

  rightWinners: "برنده‌های همهٔ تست‌ها درست‌اند.",
  lineCount: ({ lines, cases }) =>
    `جواب ${lines} خط عدد دارد، اما ورودی ${cases} تست دارد و هر تست یک خط می‌خواهد.`,
  lineCountAfterRightLines: ({ lines, cases, lastRightCase }) =>
    `جواب ${lines} خط عدد دارد، اما ورودی ${cases} تست دارد و هر تست یک خط می‌خواهد. خط‌ها تا تست ${lastRightCase} درست‌اند.`,
  missingLine: ({ case: number, winners }) =>
    `جواب تست ${number} باید ${ltr(idRow(winners))} باشد، اما جواب شما خطی برای آن ندارد.`,
  extraLine: ({ yours }) => `پس از خطِ آخرین تست، جواب شما با ${ltr(idRow(yours))} ادامه دارد.`,
  wrongLine: ({ case: number, winners, yours }) =>
    `جواب تست ${number} باید ${ltr(idRow(winners))} باشد، اما جواب شما ${ltr(idRow(yours))} است.`,
  listsDiffer: ({ position }) => `اولین تفاوت دو فهرست در جایگاه ${position} است.`,
  winnerRepeated: ({ logo }) => `لوگوی ${logo} بیش از یک بار آمده است.`,
  logoWithoutVotes: ({ logo }) => `لوگوی ${logo} در هیچ‌یک از برگه‌های این تست نیست.`,
  missingWinner: ({ logo, score }) =>
    `یک برندهٔ مشترک جا افتاده است: لوگوی ${logo} هم ${score} امتیاز و همان تعداد رأی اول و دوم دارد. همهٔ لوگوهایی که برابر بمانند برنده‌اند.`,
  sortedAsText: "برنده‌ها درست‌اند، اما به‌صورت رشته مرتب شده‌اند. شماره‌ها را عددی مرتب کنید.",
  notAscending: "برنده‌ها درست‌اند، اما شماره‌ها باید صعودی باشند.",
  lowerScore: ({ winner, yours, winnerScore, yourScore }) =>
    `امتیاز لوگوی ${winner} از لوگوی ${yours} بیشتر است: ${winnerScore} در برابر ${yourScore}. هر برگه به‌ترتیب 3، 2 و 1 امتیاز می‌دهد.`,
  lowerScoreDespiteFirsts: ({ winner, yours, winnerScore, yourScore }) =>
    `امتیاز لوگوی ${winner} از لوگوی ${yours} بیشتر است: ${winnerScore} در برابر ${yourScore}. امتیاز مقدم است و رأی اول فقط تساویِ امتیاز را می‌شکند.`,
  fewerFirsts: ({ winner, yours, score, winnerFirsts, yourFirsts }) =>
    `لوگوهای ${winner} و ${yours} هر دو ${score} امتیاز دارند، پس رأی اول تعیین می‌کند: ${winnerFirsts} در برابر ${yourFirsts}.`,
  fewerSeconds: ({ winner, yours, score, firsts, winnerSeconds, yourSeconds }) =>
    `لوگوهای ${winner} و ${yours} هر دو ${score} امتیاز و ${firsts} رأی اول دارند، پس رأی دوم تعیین می‌کند: ${winnerSeconds} در برابر ${yourSeconds}.`,
  mayKeepState: "اگر برنامهٔ شما این تست را به‌تنهایی درست حل می‌کند، ببینید چیزی از تست قبلی باقی نمانده باشد.",

  noCells: "همهٔ خانه‌ها خالی‌اند.",
  notText: "این متن ساده نیست، یا UTF-16 بدون نشانهٔ ترتیب بایت است.",
  notUtf8: `برخی نام‌ها UTF-8 نیستند و نمی‌توان آن‌ها را از هم تشخیص داد. ${SAVE_AS_CSV}`,
  otherFormat: ({ format }) =>
    `این ${format} است، نه جدول. برگه‌ها را به‌صورت CSV خروجی بگیرید یا خانه‌ها را کپی کنید.`,
  unclosedQuote: ({ line }) =>
    `خط ${line} گیومه‌ای دارد که در پایان خانه بسته نمی‌شود. آن را ببندید یا بردارید.`,
  tooManyRows: ({ limit }) => `تعداد ردیف‌ها از سقف ${limit} بیشتر است.`,
  tooManyColumns: ({ limit }) => `تعداد ستون‌ها از سقف ${limit} بیشتر است.`,
  tooManyValues: ({ limit }) => `تعداد مقدارهای متفاوت این ستون‌ها از سقف ${limit} بیشتر است.`,
  tooMuchWeight: ({ limit }) => `مجموع وزن‌ها از سقف ${limit} بیشتر است.`,
  workbookAsText: `این یک کارپوشه است و این‌جا باز نمی‌شود. ${SAVE_AS_CSV}`,
  badWorkbook: `این فایل فشرده خراب یا قفل است، یا کارپوشهٔ XLSX یا ODS نیست. ${SAVE_AS_CSV}`,
  workbookTooLarge: ({ mebibytes }) =>
    `این کارپوشه پس از باز شدن از سقف ${mebibytes} مبی‌بایت بزرگ‌تر است. ${SAVE_AS_CSV}`,
  noWorksheet: ({ names }) => `یکی از جدول‌های کارپوشه را انتخاب کنید: ${names}.`,
  noLayout: "ستون‌هایی را که برگه‌ها در آن‌هاست انتخاب کنید.",
  noSuchColumn: ({ column }) => `جدول ستون ${column} ندارد.`,
  columnUsedTwice: ({ column }) => `ستون ${column} دو نقش دارد.`,
  headingsOrBallot: ({ row }) =>
    `ردیف ${row} به برگه می‌ماند. بگویید عنوان‌ها در کدام ردیف‌اند، یا عنوانی نیست.`,
  noScale: "بگویید عددها رتبه‌اند یا امتیاز.",
  votedTwice: ({ voters }) => `${voters} نفر بیش از یک بار رأی داده‌اند. بگویید کدام برگه‌ها شمرده شوند.`,
  spoiltBallots: ({ count }) => `${count} برگه را نمی‌توان شمرد.`,
  noBallots: "در ستون‌های خوانده‌شده هیچ برگهٔ قابل‌شمارشی نیست.",
  namedTwice: ({ name }) => `${guillemets(name)} را دو بار آورده است.`,
  samePlace: ({ name, other }) => `به ${guillemets(name)} و ${guillemets(other)} یک رتبه داده است.`,
  notAPlace: ({ cell, name }) => `به ${guillemets(name)} مقدار ${guillemets(cell)} داده است که رتبه نیست.`,
  notAWeight: "وزنی دارد که عدد صحیح نیست.",
  noBallotNamed: "نمی‌گوید مال کدام برگه است.",
  tooManyCells: "بیش از تعداد عنوان‌ها خانه دارد. نامی که ویرگول دارد باید در گیومه باشد.",
  repeatsHeadings:
    "عنوان‌ها را تکرار می‌کند. اگر رأی‌گیری دیگری از آن‌جا شروع می‌شود، ردیف‌ها را پیش از آن تمام کنید.",
};
