//! The one catalogue. A text without both translations does not compile.

macro_rules! catalogue {
    ($($name:ident: $english:literal, $chinese:literal;)*) => {
        /// The name of a text. index.html uses the same names in `data-text` and `data-label`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Text { $($name),* }

        const ALL: &[Text] = &[$(Text::$name),*];
        pub const NAMES: &[&str] = &[$(stringify!($name)),*];
        pub const TRANSLATIONS: &[[&str; 2]] = &[$([$english, $chinese]),*];
    };
}

impl Text {
    pub fn named(name: &str) -> Option<Self> {
        NAMES.iter().position(|&it| it == name).map(|index| ALL[index])
    }

    pub(super) fn translations(self) -> [&'static str; 2] {
        TRANSLATIONS[self as usize]
    }
}

catalogue! {
    Gomoku: "Gomoku", "五子棋";
    Black: "Black", "黑方";
    White: "White", "白方";
    You: "You", "你";
    Person: "Person", "玩家";
    Computer: "Computer", "电脑";
    Versus: "{0} v {1}", "{0} 对 {1}";

    // Buttons
    Menu: "Menu", "菜单";
    Close: "Close", "关闭";
    Dismiss: "Dismiss", "知道了";
    Done: "Done", "完成";
    Undo: "Undo", "悔棋";
    Redo: "Redo", "重做";
    New: "New", "新对局";
    Place: "Place", "落子";
    PlaceAt: "Place {0}", "落子 {0}";
    Pass: "Pass", "停一手";
    Resign: "Resign", "认输";
    ResignAs: "Resign as {0}", "{0}认输";
    MoveNow: "Move now", "立即落子";
    Pause: "Pause", "暂停";
    Continue: "Continue", "继续";
    PlayAgain: "Play again", "再来一局";
    Resume: "Resume", "回到那局";

    // New game and players
    NewGame: "New game", "新对局";
    Opponent: "Opponent", "对手";
    Friend: "Friend", "双人对弈";
    Watch: "Watch", "电脑互弈";
    YourColour: "Your colour (Black moves first)", "你执哪方（黑方先行）";
    BlackName: "Black's name", "黑方名字";
    WhiteName: "White's name", "白方名字";
    More: "More", "更多";
    Rule: "Rule", "规则";
    BoardSize: "Board size", "棋盘大小";
    Start: "Start", "开始";
    WillBeKept: "The game in progress will be kept.", "当前未下完的对局会保留。";
    WillBeLost: "This browser is not saving games, so the one in progress will be lost.", "此浏览器无法保存对局，当前未下完的对局将会丢失。";
    ChangePlayers: "Change players", "更换棋手";
    StonesStay: "The stones stay where they are.", "棋盘上的棋子保持不变。";
    FromNextGame: "The change applies from the next game.", "更换从下一局开始生效。";
    PlayersFromHere: "Who plays from here?", "由谁接着下？";

    // Levels
    Level: "Level", "难度";
    LevelName: "{0} · {1}", "{0} 级 · {1}";
    Level1: "Chick", "小鸡";
    Level2: "Rabbit", "兔子";
    Level3: "Cat", "小猫";
    Level4: "Fox", "狐狸";
    Level5: "Owl", "猫头鹰";
    Level6: "Wolf", "灰狼";
    Level7: "Tiger", "老虎";
    Level8: "Dragon", "神龙";
    About1: "A child's first opponent. It often overlooks things.", "孩子的第一个对手，经常看漏。";
    About2: "Blocks a four, but can miss an open three.", "会挡冲四，但有时看漏活三。";
    About3: "Sees every threat on the board, but does not plan ahead.", "看得见盘上的每个威胁，但不会往后算。";
    About4: "Looks a few moves ahead and sets simple traps.", "会算几步，也会设简单的陷阱。";
    About5: "Finds winning combinations. For regular players.", "能找到连续进攻的胜法，适合常下棋的人。";
    About6: "Plans far ahead and punishes a slow move.", "算得很远，缓手会被抓住。";
    About7: "Very hard to beat. For club players.", "很难战胜，适合高手。";
    About8: "Full strength. The longer it thinks, the better it plays.", "全力以赴，想得越久越强。";
    ThinkingTime: "Thinking time", "思考时间";
    Seconds: "{0} s a move", "每步 {0} 秒";

    // Settings
    Settings: "Settings", "设置";
    Sound: "Sound", "声音";
    MoveNumbers: "Move numbers", "显示手数";
    OneTap: "Play with one tap", "轻点即落子";
    Theme: "Theme", "主题";
    Automatic: "Automatic", "自动";
    Light: "Light", "浅色";
    Dark: "Dark", "深色";
    Language: "Language", "语言";
    Board: "Board", "棋盘";
    Wood: "Wood", "木纹";
    Paper: "Paper", "方格纸";
    Slate: "Slate", "石板";
    Stones: "Stones", "棋子";
    Glass: "Glass", "云子";
    Shell: "Shell", "贝壳";
    Flat: "Flat", "扁平";
    HighContrast: "High contrast", "高对比";
    SkinPreview: "Preview of the board and stones", "棋盘和棋子的预览";

    // Rules and help
    Freestyle: "Freestyle", "无禁手";
    Standard: "Standard", "标准";
    Renju: "Renju", "连珠";
    FreestyleRule: "Five or more in a row wins.", "连成五子或五子以上即获胜。";
    StandardRule: "Exactly five in a row wins. Six or more does not count.", "恰好连成五子才获胜，六子及以上不算。";
    RenjuRule: "Black needs exactly five, and may not make two open threes at once, two fours at once, or six in a row. Those points are marked ×. White may play anywhere and wins with five or more.", "黑方须恰好连成五子，且不得下三三、四四或长连，这些禁手点以 × 标出。白方没有禁手，连成五子或以上即获胜。";
    HowToPlay: "How to play", "玩法";
    HelpGoal: "Take turns placing a stone where two lines cross. Black starts. The first to get five in a row, across, down or diagonally, wins. Watch out for three in a row with both ends open: block it at once.", "双方轮流在交叉点上落子，黑方先行。先在横、竖或斜线上连成五子的一方获胜。当心两端都没被挡住的三子（活三），要立刻挡住。";
    Controls: "Controls", "操作";
    HelpPointer: "With a mouse, click a point. By touch, tap or drag to aim, then tap the stone again or press Place.", "用鼠标：点击交叉点。用触屏：轻点或拖动来瞄准，再点一次该棋子或按“落子”。";
    HelpKeys: "With a keyboard, the arrows move and Enter plays. U undoes, R redoes, H gives a hint and N starts a new game. In a replay the arrows step through the moves, and Shift with an arrow moves on the board.", "用键盘：方向键移动，回车键落子。U 悔棋，R 重做，H 提示，N 开始新对局。复盘时方向键用来前后翻看，按住 Shift 再按方向键可在棋盘上移动。";
    Install: "Install", "安装";
    HelpInstall: "Gomoku also works as an app, offline. Choose Install in your browser's menu, or Share and then Add to Home Screen on an iPhone or iPad.", "五子棋也可以作为应用离线使用。请在浏览器菜单中选择“安装”；在 iPhone 或 iPad 上，点“分享”再点“添加到主屏幕”。";

    // The state of the game
    YourMove: "Your move", "轮到你了";
    ToMove: "{0} to move", "轮到{0}";
    Thinking: "{0} is thinking…", "{0}思考中…";
    Paused: "Paused", "已暂停";
    YouWin: "You win!", "你赢了！";
    Wins: "{0} wins", "{0}获胜";
    WinsByResignation: "{0} wins by resignation", "对方认输，{0}获胜";
    YouResigned: "You resigned", "你认输了";
    ReallyPass: "Pass, and let the other side move again?", "停一手，让对方再下一子吗？";
    TooLongToWin: "Six or more in a row does not win under this rule: it takes exactly five.", "按此规则，六子及以上不算获胜，必须恰好连成五子。";
    DrawFullBoard: "Draw: the board is full", "和棋：棋盘已满";
    DrawTwoPasses: "Draw: both sides passed", "和棋：双方都停一手";
    AgainstComputer: "Against the computer", "人机对弈";
    TwoPlayers: "Two players", "双人对弈";
    ComputerAgainstComputer: "Computer v computer", "电脑互弈";
    Moves: "Moves", "着法";
    OneMove: "1 move", "1 手";
    MoveCount: "{0} moves", "{0} 手";
    Score: "Games won: {0}", "已胜 {0} 局";

    // Clocks
    Clock: "Clock", "计时";
    NoClock: "None", "不计时";
    Minutes: "{0} min", "{0} 分钟";
    SecondCount: "{0} s", "{0} 秒";
    PlusSeconds: "{0} + {1} s a move", "{0}，每步加 {1} 秒";
    WinsOnTime: "{0} wins on time", "对方超时，{0}获胜";
    YouWinOnTime: "You win on time!", "对方超时，你赢了！";
    YouLoseOnTime: "Your time ran out", "你超时了";

    // Opening protocols
    OpeningRule: "Opening", "开局规则";
    FreeOpening: "Free", "自由开局";
    Swap2: "Swap2", "Swap2";
    Taraguchi10: "Taraguchi-10", "塔拉山口-10";
    AboutSwap2: "A fair start. Whoever begins as Black places three stones. The other player picks a colour, or adds two stones and lets the first pick.", "更公平的开局：先执黑的一方摆三子，另一方选择执黑或执白，也可以再摆两子让对方选。";
    AboutTaraguchi10: "Renju's tournament start. Five stones go into growing squares, and after each the other player may swap colours. Or Black offers ten fifth moves, and White keeps one.", "连珠比赛的开局：前五手依次下在逐渐扩大的方框内，每手之后对方都可以交换。黑方也可以给出十个第五手打点，由白方留下一个。";
    PlayerNumber: "Player {0}", "棋手 {0}";
    PickColour: "Pick a colour. {0} moves next", "请选颜色，下一手由{0}下";
    PickColourAs: "{1}, pick a colour. {0} is next", "{1}请选颜色，下一手由{0}下";
    TakeBlack: "Take Black", "执黑";
    TakeWhite: "Take White", "执白";
    AddTwo: "Add two", "再摆两子";
    OfferTen: "Offer ten", "十个打点";
    BlackStone: "black", "黑子";
    WhiteStone: "white", "白子";
    PlaceOpeningStone: "Place stone {0} of {1}, a {2} one. Keep the game even: your opponent will pick a colour.", "请摆第 {0} 子（{2}），共 {1} 子。尽量摆得均衡，之后由对方选颜色。";
    PlaceCentre: "Place the first stone on the centre. Your opponent may then swap colours.", "第一手请下在天元，之后对方可以交换。";
    PlaceInSquare: "Play move {0} inside the square. Your opponent may then swap colours.", "第 {0} 手请下在方框内，之后对方可以交换。";
    OfferFifth: "Offer a fifth move, {0} of 10. Your opponent will keep one of them.", "请给出第 {0} 个打点，共 10 个，之后由对方留下一个。";
    PickFifth: "Pick one of the ten offers as Black's fifth move. Then you play White's move 6.", "请从十个打点中选一个作为黑方第 5 手，然后由你下第 6 手。";
    IsPlacing: "{0} is placing opening stone {1}.", "{0}正在摆开局的第 {1} 子。";
    IsChoosing: "{0} is picking a colour.", "{0}正在选颜色。";
    IsOffering: "{0} is offering ten fifth moves.", "{0}正在给出十个打点。";
    IsPicking: "{0} is picking one of the offers.", "{0}正在选打点。";
    TakesColour: "{0} takes {1}.", "{0}选择了{1}。";
    AddsTwo: "{0} adds two stones.", "{0}选择再摆两子。";
    OffersTen: "{0} stays Black and offers ten fifth moves.", "{0}继续执黑，并给出十个打点。";
    Offered: "{0} is offered", "打点 {0}";
    ChoseStay: "no swap", "不交换";
    ChoseSwap: "swap", "交换";
    ChoseTwo: "two more", "再摆两子";
    ChoseTen: "ten offers", "十个打点";
    OutOfStep: "A colour has to be picked first.", "请先选颜色。";
    OutsideSquare: "{0} is outside the central {1}×{1} square.", "{0} 不在中央 {1}×{1} 的方框内。";
    OnlyCentre: "The first stone goes on the centre.", "第一手必须下在天元。";
    AlreadyOffered: "{0} is already offered.", "{0} 已经是打点了。";
    MirrorsOffer: "{0} mirrors {1}, which is already offered.", "{0} 与已有的打点 {1} 对称。";
    NotOffered: "{0} is not one of the offers.", "{0} 不是打点。";

    // Online
    InviteFriend: "Invite a friend", "邀请好友";
    OnlineGame: "Online game", "联机对局";
    LastRoom: "Back to your online game", "回到联机对局";
    YourName: "Your name", "你的名字";
    RandomColour: "Random", "随机";
    CreateRoom: "Create room", "创建房间";
    NoServer: "Playing online needs a Gomoku server, and there is none behind this page. Anyone can start one. In the project's folder, run:", "联机对弈需要五子棋服务器，而此页面背后没有。任何人都可以自己启动一个：在项目文件夹中运行";
    OpenServer: "Then open the address that it prints, and invite your friend from there. Friends on the same Wi-Fi can join; docs/hosting.md covers the internet.", "然后打开它显示的地址，在那里邀请好友。同一 Wi-Fi 下的好友即可加入；通过互联网对弈请看 docs/hosting.md。";
    Invitation: "Invitation", "邀请链接";
    AboutInvitation: "Send this link, or let your friend scan the code. The first to open it plays; anyone else watches.", "把链接发给好友，或让对方扫码。第一个打开的人入座，其他人观战。";
    QrCode: "The link as a QR code", "链接的二维码";
    ThisComputerOnly: "This link works on this computer only, in another browser or a private window. To open it to your home network, start the server with:", "此链接只能在这台电脑上使用（请用另一个浏览器或无痕窗口打开）。要向家庭网络开放，请在启动服务器时加上：";
    Connecting: "Connecting…", "正在连接…";
    Reconnecting: "Reconnecting…", "正在重新连接…";
    SeatIsKept: "The game is kept, and goes on as soon as the server answers.", "对局已保留，连上服务器后即可继续。";
    CannotJoin: "Cannot join this game", "无法加入对局";
    PlayHere: "Play offline", "单机对弈";
    WaitingForFriend: "Waiting for your friend", "等待好友加入";
    FriendJoined: "Your friend is here. The game is on!", "好友已加入，对局开始！";
    SeatedAsBlack: "You have joined as Black.", "你已入座，执黑。";
    SeatedAsWhite: "You have joined as White.", "你已入座，执白。";
    AboutWatching: "Both seats are taken. Anyone who opens this link can watch.", "两个座位都有人了。打开此链接即可观战。";
    OnlineNews: "Online game: {0}", "联机对局：{0}";
    Return: "Return", "回去";
    LeaveRoom: "Leave your online game", "离开联机对局";
    WillLeaveRoom: "You are in an online game. A new room takes you out of it, and its clock runs on.", "你有一局联机对局尚未结束。创建新房间会离开那一局，它的计时不会停止。";
    ReallyFreeSeat: "Take the seat from your guest?", "要请对方离座吗？";
    ReallyResign: "Resign this game?", "确定认输吗？";
    PlayOn: "Play on", "继续下";
    AddName: "Add your name", "填写名字";
    Connected: "online", "在线";
    Away: "offline", "离线";
    NotHereYet: "not here yet", "尚未加入";
    YouAreWatching: "You are watching", "观战中";
    Spectators: "{0} watching", "{0} 人观战";
    TakeBack: "Take back", "请求悔棋";
    OfferDraw: "Offer draw", "求和";
    Rematch: "Rematch", "再来一局";
    Withdraw: "Withdraw", "撤回";
    Accept: "Accept", "同意";
    Decline: "Decline", "拒绝";
    OffersDraw: "{0} offers a draw", "{0}提议和棋";
    AsksTakeBack: "{0} asks to take a move back", "{0}请求悔棋";
    AsksRematch: "{0} asks for a rematch", "{0}想再来一局";
    DrawOffered: "You have offered a draw.", "你已提议和棋，等待对方回应。";
    TakeBackAsked: "You have asked to take your move back.", "你已请求悔棋，等待对方回应。";
    RematchAsked: "You have asked for a rematch.", "你已邀请对方再来一局。";
    Declined: "{0} declined.", "{0}拒绝了。";
    TakenBack: "The move is taken back.", "已悔棋。";
    RematchBegins: "A new game, with the sides changed.", "新的一局，双方交换先后手。";
    DrawAgreed: "Draw by agreement", "双方同意和棋";
    YouWinByResignation: "You win: {0} resigned", "{0}认输，你赢了！";
    RoomNeedsServer: "This page has no game server behind it. Open the whole link that you were sent.", "此页面背后没有服务器。请打开你收到的完整链接。";
    BadInvitation: "The link is incomplete. Ask your friend to send it again.", "链接不完整，请让好友重新发送。";
    NoSuchRoom: "This room has expired, or the link is mistyped.", "房间已过期，或链接有误。";
    RoomNeedsReload: "The server runs another version. Close this page and open the link again.", "服务器的版本不同。请关闭此页面后重新打开链接。";
    NoSecret: "This browser cannot make the secret that a seat needs.", "此浏览器无法生成入座所需的密钥。";
    IdentitySetAside: "Your key to online games could not be read and was set aside.", "联机对局的密钥无法读取，已另行存放。";
    GameMovedOn: "The game changed just then. Please try again.", "局面刚好变了，请再试一次。";
    NotYourTurn: "It is not your turn.", "还没轮到你。";
    AnswerFirst: "A request is still waiting for its answer.", "还有一个请求在等待回应。";
    NothingToTakeBack: "You have no move to take back.", "你没有可以悔的棋。";
    TooFast: "That was too fast for the server. Please try again.", "操作太快了，请再试一次。";
    ServerFull: "The server is full. This page keeps trying.", "服务器已满，正在重试。";
    RoomFull: "This room has too many spectators. This page keeps trying.", "观战人数已满，正在重试。";
    NotStored: "The server could not save that, so it did not count. Please try again.", "服务器保存失败，刚才的操作无效，请再试一次。";
    ClocksStopped: "The server cannot save just now, so the clocks are stopped.", "服务器暂时无法保存，计时已暂停。";
    StoringAgain: "The server can save again. Play on!", "服务器已恢复，请继续下棋！";
    ClockWaits: "The clock waits until {0} is here.", "{0}到场后才开始计时。";
    NoAnswer: "The server does not answer", "服务器没有响应";
    KeepsCalling: "This page keeps trying.", "正在重试。";
    Sending: "Sending…", "正在发送…";
    WillBeSent: "That has not been confirmed. It is sent as soon as the server answers; a clock may run meanwhile.", "刚才的操作尚未确认，连上服务器后会立即发送；其间计时可能仍在继续。";
    CannotGoOn: "This game cannot go on", "对局无法继续";
    RoomIsGone: "The server no longer has the room. The moves so far go into My games.", "服务器上已没有这个房间。已下的棋会存入“我的对局”。";
    OtherGame: "Other game", "另一局";
    OtherGameGoesOn: "Your other online game goes on, and so does its clock.", "你的另一局联机对局仍在进行，计时不会停止。";
    FreeSeat: "Free the other seat", "空出对方的座位";
    SeatFreed: "A seat is free", "有一个空位";
    Unseated: "The host has freed your seat. You are watching now.", "房主空出了你的座位，你现在是观战者。";
    TakeSeat: "Take the seat", "入座";
    SeatTaken: "Someone else has taken the seat.", "座位已被别人坐了。";
    SeatNotRemembered: "This browser cannot save your seat. Keep this page open: a reload loses it.", "此浏览器无法保存你的座位。请不要关闭或刷新页面，否则会失去座位。";
    SeatForgotten: "You are watching. This browser does not allow saving, so it forgets a seat at a reload.", "观战中。此浏览器不允许保存数据，刷新后会忘记原来的座位。";
    AsksMovesBack: "{0} asks to take back the last {1} moves", "{0}请求悔棋，撤回最后{1}手";
    MovesBackAsked: "You have asked to take back the last {1} moves.", "你已请求撤回最后{1}手，等待对方回应。";
    MovesTakenBack: "The last {0} moves are taken back.", "已撤回最后{0}手。";
    NoTimeToTakeBack: "A take-back undoes the added time too, and would leave a clock at zero.", "悔棋会同时扣回加秒，那样有一方的时间就用完了。";
    Withdrew: "{0} withdrew the request.", "{0}撤回了请求。";
    ServerRefused: "The server refused that.", "服务器拒绝了这个操作。";

    // My games
    Back: "Back", "返回";
    MyGames: "My games", "我的对局";
    NoGames: "Every game that you play or import is kept here.", "你下过和导入的每一局棋都会保存在这里。";
    KeptHere: "Games are kept on this device only, and a browser may clear them. Export all saves a copy.", "对局只保存在此设备上，浏览器可能会清除它们。可用“全部导出”备份。";
    ResultsByLevel: "Results by level", "各难度战绩";
    WonColumn: "Won", "胜";
    HelpedColumn: "Won with help", "有帮助获胜";
    DrawnColumn: "Drawn", "和";
    LostColumn: "Lost", "负";
    HelpMeans: "Help is undo, hints, or not playing the game from its start.", "帮助指悔棋、提示，或不是从头下起。";
    YouWon: "You won", "你获胜";
    WonWithUndo: "You won, with undo", "你获胜（悔过棋）";
    WonWithHints: "You won, with hints", "你获胜（用过提示）";
    WonWithHeadStart: "You won, not from the start", "你获胜（非从头下起）";
    Won: "{0} won", "{0}获胜";
    OnTime: "{0} (on time)", "{0}（对方超时）";
    Draw: "Draw", "和棋";
    Unfinished: "Unfinished", "未下完";
    ResultUnknown: "Result unknown", "结果未知";
    AddedOn: "Added {0}", "{0} 加入";
    DamagedGame: "Damaged game", "已损坏的对局";
    DeleteGame: "Delete {0}", "删除 {0}";
    GameDeleted: "Game deleted.", "对局已删除。";
    GamesDeleted: "Games deleted.", "这些对局已删除。";
    Restore: "Undo", "撤销";
    ShowMore: "Show more", "显示更多";
    NoSuchGame: "That game is not stored in this browser.", "此浏览器中没有保存那局棋。";

    // Import and export
    Import: "Import", "导入";
    ExportAll: "Export all", "全部导出";
    PasteHere: "Moves, a link or a game record", "着法、链接或棋谱";
    Open: "Open", "打开";
    ChooseFiles: "Choose files", "选择文件";
    ImportHelp: "SGF, psq, PlayOK text, RenLib and files from Export all can be read. You can also drop a file on the page.", "支持 SGF、psq、PlayOK 文本、RenLib 以及“全部导出”的文件。也可以直接把文件拖到页面上。";
    ChooseGame: "Choose a game", "选择一局";
    AddAll: "Add all {0} to My games", "把全部 {0} 局加入我的对局";
    Imported: "Games added: {0}. Already here: {1}.", "新增 {0} 局，已有 {1} 局。";
    GamesUpdated: "Brought up to date: {0}.", "更新 {0} 局。";
    NothingAdded: "No game was added: {0}.", "没有加入任何对局：{0}。";
    AlreadyHere: "This game is already in My games.", "这局棋已在“我的对局”中。";
    AlreadyHereEdited: "This game is already in My games, and opens with your changes.", "这局棋已在“我的对局”中，打开的是你修改过的版本。";
    ReadAsCopy: "This is a copy under the new rule. The first reading stays in My games.", "这是按新规则读取的副本，原来的那局仍在“我的对局”中。";
    GamesCut: "Games that stop before an illegal move: {0}.", "有 {0} 局含不合规则的着法，已在该处截断。";
    Unreadable: "Unreadable: {0}.", "另有 {0} 局无法读取。";
    BadFile: "This cannot be imported. {0}", "无法导入。{0}";
    BadFileNamed: "“{0}” cannot be imported. {1}", "无法导入“{0}”。{1}";
    MoreBadFiles: "Other files that cannot be imported: {0}.", "另有 {0} 个文件无法导入。";
    RulesAssumed: "Games whose rule is assumed: {0}. Each replay can change it.", "有 {0} 局未写明规则，已按推测读取，可在复盘中更改。";
    FileUnreadable: "The browser could not read that file.", "浏览器无法读取该文件。";
    TooLarge: "It is larger than {0} MB.", "文件超过 {0} MB。";
    BackupDamaged: "This file of games is damaged or cut short.", "这个对局文件已损坏或不完整。";
    BackupFromNewerVersion: "This file of games needs a newer version of Gomoku.", "这个对局文件需要更新的版本。";
    RuleAssumed: "No rule is given, so {0} is assumed. You can change it under Rule.", "棋谱未写明规则，已按“{0}”读取。可在“规则”处更改。";
    SizeAssumed: "No size is given, so {0}×{0} is assumed.", "棋谱未写明棋盘大小，已按 {0}×{0} 读取。";
    VariationsCut: "Variations that stop before an illegal move: {0}.", "有 {0} 个变化含不合规则的着法，已在该处截断。";
    SetupSkipped: "Stones set up in mid-game are left out, with what follows them.", "对局中途摆上的棋子及其后续着法已略去。";
    PassAdded: "A pass is added where one side moves twice.", "同一方连下两手之处已补上停一手。";
    CaroKept: "Caro cannot be played here. Every move is kept, but a blocked five shows as a five.", "这里不能下 Caro 规则。着法已全部保留，但两端被堵的五连仍显示为五连。";
    ResultUnclear: "The result “{0}” is not understood.", "无法识别对局结果“{0}”。";
    CharsetAssumed: "The text is read as {0}. If it is garbled, save the file as UTF-8.", "文字已按 {0} 编码读取。如有乱码，请把文件另存为 UTF-8。";
    CharactersDamaged: "Some characters are damaged.", "部分文字已损坏。";
    StudyLeftOut: "Variations and comments are left out.", "变化和注释已略去。";
    NamesLeftOut: "The names are left out.", "棋手姓名已略去。";
    TitleLeftOut: "The title is left out.", "标题已略去。";
    DateLeftOut: "The date is left out.", "日期已略去。";
    ResultLeftOut: "The result is left out.", "对局结果已略去。";
    WonByLeftOut: "How the game was won is left out.", "获胜方式已略去。";
    RuleLeftOut: "The rule is left out.", "规则已略去。";
    SizeLeftOut: "The board's size is left out.", "棋盘大小已略去。";
    OpeningLeftOut: "The opening's choices are left out.", "开局中的选择已略去。";
    MarksLeftOut: "Labels and marks are left out.", "标注和标记已略去。";
    TimesLeftOut: "Times are left out.", "用时已略去。";
    WordsLeftOut: "Text outside the game is left out.", "棋谱以外的文字已略去。";
    FieldsLeftOut: "Fields left out: {0}.", "已略去的字段：{0}。";
    SomethingLeftOut: "Some of the file is left out.", "文件的部分内容已略去。";
    NumberMissing: "Number {0} is missing before {1}.", "编号 {1} 之前缺少编号 {0}。";
    WrongNumber: "Move {0} is numbered {1}: a move is missing, or there is one too many.", "第 {0} 手的编号是 {1}：少了一手或多了一手。";
    NotWhitesMove: "Move {0} is given to White, but it is Black's turn.", "第 {0} 手标为白方，但此时轮到黑方。";
    NotBlacksMove: "Move {0} is given to Black, but it is White's turn.", "第 {0} 手标为黑方，但此时轮到白方。";
    UnevenSides: "Black has {0} moves and White {1}, so they cannot have taken turns.", "黑方 {0} 手、白方 {1} 手，不可能是轮流落子。";
    Brackets: "Brackets among the moves are not read. SGF can hold variations.", "无法读取着法中间的括号。变化请用 SGF 记录。";
    OneGameOrTwo: "This may be the same game or a new one. Join the moves, or put a line of --- between the games.", "无法判断这是同一局还是新的一局。请把着法连在一起，或在两局之间加一行 ---。";
    MoveAmongWords: "{0} stands among words. Put moves on a line of their own, and “Title:” before a title.", "{0} 夹在文字中间。请把着法单独写成一行，或在标题前加上“标题：”。";
    BrokenLink: "This looks like the rest of the link above it. Join the two lines.", "这一行像是上面链接的后半段，请把两行连起来。";
    AtLine: "Line {0}: {1}", "第 {0} 行：{1}";
    AtByte: "Byte {0}: {1}", "第 {0} 字节：{1}";
    Unexpected: "“{0}” does not belong here.", "这里不应出现“{0}”。";
    Truncated: "The file ends before this is complete.", "文件在此处提前结束。";
    NoGameFound: "It holds no moves such as h8 i9, link, SGF, psq, PlayOK text or RenLib library.", "其中没有 h8 i9 这样的着法，也不是链接、SGF、psq、PlayOK 文本或 RenLib 棋谱。";
    TooManyGames: "It holds more than {0} games.", "其中的对局超过 {0} 局。";
    TooManyMoves: "It holds more than {0} moves.", "其中的着法超过 {0} 手。";
    CutAt: "The record is shown up to just before move {0}: {1}", "棋谱只显示到第 {0} 手之前：{1}";

    // Replay
    Replay: "Replay", "复盘";
    StartPosition: "Start position", "初始局面";
    MoveOf: "Move {0} of {1}", "第 {0} 手，共 {1} 手";
    VariationMove: "Variation, move {0} of {1}", "变化图第 {0} 手，共 {1} 手";
    FirstMove: "To the start", "回到开头";
    StepBack: "Previous move", "上一手";
    StepOn: "Next move", "下一手";
    LastMove: "To the end", "跳到结尾";
    Autoplay: "Autoplay", "自动播放";
    MoveSlider: "Move", "手数";
    Variations: "Variations", "变化";
    Promote: "Make main line", "设为主线";
    Untry: "Remove stone", "撤掉这一子";
    Prune: "Delete variation", "删除此变化";
    VariationDeleted: "Variation deleted.", "变化已删除。";
    Comment: "Comment", "注释";
    CommentHint: "Comment on this move, or play another on the board", "写下注释，或在棋盘上试下别的着法";
    PlayFromHere: "Play from here", "从这里开始下";
    EditPosition: "Edit", "编辑局面";

    // Editor
    SetUpPosition: "Set up a position", "摆棋";
    EditorHelp: "Tap a point to add a stone, and again to remove it", "点交叉点放子，再点一次拿掉";
    StoneCount: "{0} black · {1} white", "黑 {0} 子 · 白 {1} 子";
    AlreadyOver: "This game is already over", "这个局面已经终局";
    Brush: "Stone to place", "要放的棋子";
    Erase: "Erase", "擦除";
    WhoMoves: "To move", "轮到";
    Clear: "Clear", "清空";
    Keep: "Save", "保存";
    StonesOutside: "Some stones lie beyond this board. A larger size brings them back.", "有些棋子在这块棋盘之外，选更大的棋盘即可找回。";
    StonesRemoved: "Stones removed.", "棋子已移除。";

    // Share
    Share: "Share", "分享";
    Link: "Link", "链接";
    SendLink: "Share link", "分享链接";
    SendMoves: "Share moves", "分享着法";
    CopyLink: "Copy link", "复制链接";
    CopyMoves: "Copy moves", "复制着法";
    NoLink: "This page is a file on your device, so a link to it would not work for a friend. Send the moves, a file or a picture.", "本页面是你设备上的文件，链接对朋友无效。请发送着法、文件或图片。";
    SgfFile: "SGF file", "SGF 文件";
    PsqFile: "psq file", "psq 文件";
    Picture: "Picture", "图片";
    Copied: "Copied.", "已复制。";
    Downloaded: "Saved to your downloads.", "已保存到下载文件夹。";
    SendFailed: "That did not work here. You can select the text and copy it yourself.", "操作未成功。你可以选中文字后手动复制。";
    NotForPsq: "A psq file cannot hold set-up stones, passes or a game that White starts. Use SGF.", "psq 文件无法记录摆好的棋子、停一手或白方先行的对局，请用 SGF。";

    // Hints
    Hint: "Hint", "提示";
    ShowMe: "Show", "看答案";
    Looking: "Looking…", "正在分析…";
    ThreatMarks: "Mark threats on this player's turns", "轮到此方时标出威胁";
    IdeaFive: "You can make five right now.", "你现在就能连成五子。";
    IdeaWin: "You have a forced win in at most {0} moves.", "你有必胜的下法，最多 {0} 步。";
    IdeaBlockFour: "{0} is one stone away from five. Block it.", "{0}再下一子就连成五了，快挡住。";
    IdeaCannotBlock: "{0} makes five next move, and no legal move stops it. Try Undo.", "{0}下一手就能连成五，已经挡不住了。可以悔棋。";
    IdeaAnswerThree: "{0} threatens to make an open four. Block that row now.", "{0}再下一子就是活四，现在就要挡住。";
    IdeaFourFirst: "{0} threatens to make an open four. Make a four of your own first.", "{0}再下一子就是活四。先用自己的冲四抢一手。";
    IdeaCannotBlockThree: "{0} threatens to make an open four, and no single move blocks that.", "{0}再下一子就是活四，一手棋已经挡不住了。";
    IdeaStopAttack: "{0} is ready to start a forced win. Get in the way, or attack first.", "{0}已经准备好连续进攻取胜。去挡一手，或者抢先进攻。";
    IdeaBuild: "I see no urgent threat. Look for a point that builds two of your rows at once.", "暂时没看到紧急的威胁。找一个能同时发展两条线的点。";
    PlayFive: "{0} makes five.", "下 {0} 连成五子。";
    PlayWin: "Start at {0}, then follow the numbers.", "从 {0} 开始，数字是之后的顺序。";
    PlayBlock: "Block at {0}.", "挡在 {0}。";
    PlayThis: "{0} looks best.", "{0} 看起来最好。";
    StillForced: " Even so, {0} has a forced win.", "即便如此，{0}仍然必胜。";
    StillLooksLost: " Even so, {0} seems to be winning.", "即便如此，看来还是{0}会赢。";
    TooLate: "The marked row had to be blocked a move earlier.", "标出的这条线早一手就该挡住。";
    OnlyPass: "Every free point is forbidden, so pass.", "所有空位都是禁手，只能停一手。";
    CoachFailed: "The coach stopped working. Please ask again.", "教练出了故障，请再试一次。";

    // Review
    Why: "Why?", "为什么？";
    Review: "Review", "讲解";
    Reviewing: "Going over the game… {0}%", "正在逐手分析… {0}%";
    StopReview: "Stop", "停止";
    Graph: "Estimated chances, move by move: the darker, the better for Black", "每一手之后的估计胜率：深色越多对黑方越有利";
    GraphKey: "Who was ahead, move by move (estimate)", "每一手之后谁占优势（估计）";
    ChanceAt: "After move {0}, Black's chance is about {1}%", "第 {0} 手之后，黑方胜率约 {1}%";
    CauseMove: "Move {0} lost the game for {2}: after it, {1} had a forced win.", "{2}输在第 {0} 手：此后{1}必胜。";
    CauseGradual: "No single move lost this game. {1}'s lead grew until, by move {0}, the win was forced.", "这局棋不是输在某一手。{1}的优势逐渐扩大，到第 {0} 手时已经必胜。";
    CauseStart: "{0} had a forced win from the start position.", "从初始局面起{0}就是必胜。";
    CauseUnproven: "The game ended early: I find no forced win for {0} in the last position.", "这局棋提前结束了：在最后的局面里，我没有找到{0}的必胜下法。";
    CauseTime: "{1} lost on time: I find no forced win for {0} in the last position.", "{1}超时告负：在最后的局面里，我没有找到{0}的必胜下法。";
    CauseNoWinner: "Nobody has won this game.", "这局棋没有分出胜负。";
    NoMoments: "I found no clear mistake.", "没有发现明显的错着。";
    YourMoveAt: "Your move {0} ({1})", "你的第 {0} 手（{1}）";
    TheirMoveAt: "{2}'s move {0} ({1})", "{2}的第 {0} 手（{1}）";
    MissedFive: "{0} missed a win: {1} would have made five.", "{0}错过了胜利：下 {1} 就连成五子。";
    MissedFour: "{0} missed a win: {1} would have made a four that cannot be blocked.", "{0}错过了胜利：下 {1} 就是挡不住的四。";
    MissedWin: "{0} missed a forced win: start at {1} and keep threatening, and five comes within {2} moves.", "{0}错过了必胜的下法：从 {1} 开始连续进攻，{2} 步之内就能连成五子。";
    MissedLongWin: "{0} missed a forced win, but one that is hard to see: it starts at {1} and takes up to {2} moves.", "{0}错过了一个很难看出的胜机：从 {1} 开始连续进攻，最多 {2} 步必胜。";
    LeftFour: "{0} did not block {1}'s four {2}, which was one stone short of five.", "{0}没有挡住{1}的四（{2}），它只差一子就连成五。";
    LeftThree: "{0} left {1}'s open three {2} unanswered. One more stone makes a four that cannot be blocked.", "{0}没有挡住{1}的活三 {2}，再加一子就是挡不住的活四。";
    AllowedWin: "{0} let {1} make threat after threat, and force five within {2} moves.", "{0}给了{1}连续进攻的机会，对方 {2} 步之内必胜。";
    AllowedLongWin: "{0} gave {1} a forced win, but one that is hard to see: it takes up to {2} moves.", "{0}给了{1}必胜的机会，不过这很难看出：最多要连续进攻 {2} 步。";
    Slipped: "{0} looks weak: I estimate that {4}'s chance fell from {2}% to {3}%. {1} looks better.", "{0}看起来不好：估计{4}的胜率从 {2}% 降到了 {3}%。下 {1} 似乎更好。";
    WouldStop: " {0} would have blocked it in time.", "下 {0} 还来得及挡住。";
    WouldDelay: " {0} was the place to block, though the game already looked lost.", "应该挡在 {0}，不过此时看来已经难以挽回。";
    SeemsToHold: " {0} looks safer: after it I find no forced win.", "下 {0} 看来更稳妥，之后我找不到对方的必胜下法。";
    MomentKey: "The numbers play out the win, both sides in turn. The ring is the better move.", "数字是双方轮流落子直到连五的顺序，圆圈是更好的一手。";
    EarlierMoment: "Earlier moment", "上一处";
    LaterMoment: "Later moment", "下一处";
    TryAgain: "Try again", "再试一次";

    // Analysis
    Analyse: "Analyse", "分析";
    LineCount: "Moves to show", "显示几种着法";
    BestFor: "Best moves and chances for {0}, at depth {1}", "{0}的最佳着法和胜率（深度 {1}）";
    AboutPercent: "about {0}%", "约 {0}%";
    ForcedWinIn: "forced win in {0}", "{0} 步必胜";
    ForcedLossIn: "forced loss in {0}", "{0} 步必败";
    SeemsWon: "looks won", "看来能赢";
    SeemsLost: "looks lost", "看来要输";
    ByFours: "Find a win by fours", "找连续冲四胜";
    ByThreats: "Find a win by threats", "找连续进攻胜";
    SolverWin: "{0} has a forced win in at most {1} moves: {2}", "{0}最多 {1} 步必胜：{2}";
    SolverFive: "{0} makes five at {1}.", "{0}下 {1} 就连成五子。";
    NoWinByFours: "{0} has no win by fours alone.", "{0}只靠冲四赢不了。";
    NoWinByThreats: "I find no win by threats for {0}.", "没有找到{0}连续进攻的胜法。";
    SolverUndecided: "I could not settle this position.", "这个局面没能算清。";

    // Learn
    Learn: "Learn", "学棋";
    Lesson: "Lesson", "入门课";
    AboutLesson: "The shapes that win games, in five minutes.", "五分钟学会取胜的基本棋形。";
    DailyPuzzle: "Daily puzzle", "每日一题";
    AboutDaily: "A new one every day.", "每天一道新题。";
    MissedWins: "Wins you missed", "你错过的胜机";
    AboutMissedWins: "From your own games, found when you ask Why?", "来自你自己的对局，在“为什么？”讲解中发现。";
    Grade1: "First steps", "起步题";
    Grade2: "Easy", "简单题";
    Grade3: "Medium", "中等题";
    Grade4: "Hard", "难题";
    Grade5: "Expert", "高手题";
    AboutGrade1: "Make five, or a four that cannot be blocked.", "连成五子，或做出挡不住的四。";
    AboutGrade2: "Simple forks that win within three moves.", "简单的双重威胁，三步之内取胜。";
    AboutGrade3: "Short combinations, and the first defences.", "短的连续进攻，开始有防守题。";
    AboutGrade4: "Longer chains of fours and threes.", "更长的冲四活三连击。";
    AboutGrade5: "Long threat sequences.", "很长的连续进攻。";
    NoSuchExercise: "There is no such exercise.", "没有这道题。";
    ProgressSetAside: "Your puzzle progress could not be read and was set aside.", "做题进度无法读取，已另行存放。";
    Next: "Next", "下一题";
    Skip: "Skip", "跳过";
    ToPlayAndWin: "{0} to play and win", "{0}先行，取胜";
    ToDefend: "{0} to play and defend", "{0}先行，防守";
    ToPlayBetter: "Find a better move for {0}", "为{0}找一手更好的棋";
    KeepGoing: "Good. {0} to play on", "好棋，{0}请继续";
    HelpWin: "Keep threatening, so that {0} never gets a free move.", "不断制造威胁，不给{0}喘息的机会。";
    HelpTrap: "Use the points that are forbidden to {0}.", "利用{0}的禁手点。";
    HelpKeepGoing: "{0} has answered. Play on until you have five.", "{0}已经应了一手。继续下，直到连成五子。";
    HelpDefend: "Look for what {0} is about to do, and stop it.", "看看{0}想做什么，然后阻止它。";
    HelpBetter: "Build your own rows, and keep an eye on {0}'s.", "发展自己的棋，同时留意{0}的棋形。";
    Right: "That's it!", "对了！";
    Solved: "Solved!", "解出来了！";
    NotQuite: "Not quite", "不太对";
    LookAt: "Look at {0}.", "请看 {0}。";
    FiveOverlooked: "{0} would have made five.", "下 {0} 就连成五子了。";
    RowStands: "{0}'s row {1} still stands. Block it.", "{0}的 {1} 还没有挡住，先挡住它。";
    RefutedByFive: "{0} makes five at {1}.", "{0}下 {1} 就连成五子了。";
    RefutedByForce: "{0} now has a forced win, starting at {1}. Follow the numbers.", "现在{0}从 {1} 开始必胜，请看数字的顺序。";
    WinSlipsAway: "{0} answers at {1}, and then I find no forced win.", "{0}应在 {1} 之后，我就找不到必胜的下法了。";
    SeemsWorse: "{0} answers at {1}, and I estimate that this goes badly for you.", "{0}会下 {1}，估计之后你很不利。";
    SolvedWin: "Five in a row. {0} could not stop it.", "连成五子，{0}挡不住了。";
    SolvedHold: "I find no forced win for {0} after that move.", "下了这一手，我就找不到{0}的必胜下法了。";
    SolvedOutlast: "That stops {0}'s immediate threat.", "这一手挡住了{0}眼前的威胁。";
    SolvedBestTry: "I find no better move here, though this one is not enough against {0} either.", "这里我找不到更好的棋，不过这一手也不足以对付{0}。";
    SolvedBetter: "I estimate that this keeps you in the game against {0}.", "估计这样下还能和{0}一争。";

    // The lesson
    Step1: "Five", "连五";
    Task1: "Five in a row wins: across, down or diagonally. You are Black. Make five.", "横、竖、斜连成五子就赢。你执黑，请连成五子。";
    Moral1: "Five in a row, and the game is yours.", "五子连成一线，你赢了。";
    Step2: "Four", "冲四";
    Task2: "A four is one stone short of five, even with a gap in it. White has one. Block it.", "再下一子就成五的棋形叫“四”，中间有空位也算。白方有一个四，请挡住它。";
    Moral2: "A four must be blocked at once, so whoever makes one decides the next move.", "四必须马上挡，所以冲四的一方掌握着先手。";
    Step3: "Open four", "活四";
    Task3: "Make four in a row with both ends free.", "请连成两端都空着的四子。";
    Moral3: "That is an open four. White can block only one end, and you make five at the other.", "这就是活四。白方只能挡一头，你在另一头连五。";
    Step4: "Open three", "活三";
    Task4: "Three with room at both ends is an open three: next move it becomes an open four. Stop White's.", "两端都有空间的三子叫活三，下一手就会变成活四。请挡住白方的活三。";
    Moral4: "Answer an open three at once. Overlooking one is the commonest way to lose.", "活三要立刻应对。看漏活三是最常见的输法。";
    Step5: "Four-three", "四三";
    Task5: "One threat is easily blocked, so make two. Find the stone that makes a four and an open three together.", "一个威胁很容易被挡住，所以要同时做两个。找到能同时形成冲四和活三的那一点。";
    Moral5: "White has to block the four, and then your three becomes an open four. Follow the numbers.", "白方只能挡冲四，接着你的活三就变成活四。请看数字的顺序。";
    Step6: "Double three", "三三";
    Task6: "Find the stone that makes two open threes at once.", "找到能同时形成两个活三的那一点。";
    Moral6: "White can stop only one of them. Watch for crossing pairs, yours and your opponent's.", "白方只能挡住其中一个。留意双方交叉的两个“二”。";
    Step7: "Renju's fouls", "连珠的禁手";
    Task7: "Moving first is a big advantage, so the Renju rule holds Black back. Try the same move again, on the ×.", "先行的优势很大，所以连珠规则限制黑方。再试试刚才那一手，点一下 ×。";
    Moral7: "In Renju, Black may not make a double three, a double four, or six in a row. Black wins with a four-three.", "在连珠中，黑方不得下三三、四四或长连，要靠四三取胜。";
    Step8: "The foul trap", "抓禁手";
    Task8: "Now you are White. Make a four that Black could block only on the forbidden point.", "现在你执白。做一个冲四，让黑方只能挡在禁手点上。";
    Moral8: "Black may not block there, so you make five next move. That is the whole lesson: try the puzzles!", "黑方不能挡在那里，你下一手就连成五子。课程结束，去做题吧！";

    // For screen readers
    BoardLabel: "Board. Arrow keys move, Enter places a stone.", "棋盘。方向键移动，回车键落子。";
    Played: "{0} played {1}", "{0}下在 {1}";
    Passed: "{0} passed.", "{0}停一手。";
    BackToMove: "Back to move {0}", "退回到第 {0} 手";
    PointIs: "{0}, {1}", "{0}，{1}";
    Empty: "empty", "空位";
    PositionByRows: "The position, row by row", "逐行读出局面";
    RowIs: "Row {0}: {1}", "第 {0} 行：{1}";
    EmptyRow: "empty", "无子";
    OfferedPoint: "offered", "打点";
    ForbiddenPoint: "forbidden", "禁手";

    // Notices
    Occupied: "{0} is already taken.", "{0} 已经有棋子了。";
    OffBoard: "{0} is off the board.", "{0} 在棋盘之外。";
    GameOver: "The game is over.", "对局已经结束。";
    Forbidden: "{0} is forbidden to Black: {1}.", "{0} 是黑方的禁手：{1}。";
    DoubleThree: "double three", "三三";
    DoubleFour: "double four", "四四";
    Overline: "overline (six or more)", "长连";
    GameKept: "Your unfinished game is kept.", "未下完的对局已保留。";
    ReplaceUnsaved: "This browser is not saving games. Opening the link loses this one.", "此浏览器无法保存对局，打开链接会丢失当前对局。";
    OpenLink: "Open link", "打开链接";
    BadLink: "This link cannot be opened. {0}", "无法打开此链接。{0}";
    AtMove: "Move {0}: {1}", "第 {0} 手：{1}";
    NotAMove: "“{0}” is not a point such as h8.", "“{0}”不是 h8 这样的坐标。";
    BadValue: "“{0}” is not a possible value of {1}.", "“{0}”不是 {1} 的有效取值。";
    StorageBlocked: "This browser does not allow saving. You can play, but a reload loses the game.", "此浏览器不允许保存数据。你可以照常下棋，但刷新后对局会丢失。";
    SaveFailed: "Saving failed: {0}. You can play on.", "保存失败：{0}。你可以继续下棋。";
    GamesNotRead: "Your games could not be read: {0}.", "无法读取你的对局：{0}。";
    NotDeleted: "The game was not deleted: {0}.", "对局未能删除：{0}。";
    BecauseBlocked: "this browser does not allow saving", "此浏览器不允许保存数据";
    BecauseFull: "this browser's storage is full", "此浏览器的存储空间已满";
    BecauseOf: "the browser's storage reported “{0}”", "浏览器的存储报告了“{0}”";
    StorageSlow: "The browser's storage is slow to answer. You can play on meanwhile.", "浏览器的存储响应很慢。你可以先继续下棋。";
    GameDamaged: "A saved game could not be read.", "有一局已保存的对局无法读取。";
    GameSetAside: "A saved game could not be read and was set aside.", "有一局已保存的对局无法读取，已另行存放。";
    SettingsSetAside: "Your settings could not be read and were set aside.", "设置无法读取，已另行存放。";
    GameFromNewerVersion: "A saved game needs a newer version of Gomoku. It is left as it is.", "有一局已保存的对局需要更新版本才能打开，已原样保留。";
    ChangedElsewhere: "Another tab changed this game, so this one goes on as a copy.", "另一个标签页改动了这局棋，本页将作为副本继续。";
    ComputerFailed: "The computer player stopped working. Your game is kept; press Continue to try again.", "电脑棋手出了故障。对局已保留，按“继续”重试。";
}
