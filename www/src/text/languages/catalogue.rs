//! The name of every text. A language that lacks one does not compile.

macro_rules! catalogue {
    ($($name:ident)*) => {
        /// The markup uses the same names in `data-text`, `data-label` and `data-hint`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Text { $($name),* }

        impl Text {
            pub const ALL: &[Self] = &[$(Self::$name),*];

            pub fn named(name: &str) -> Option<Self> {
                const NAMES: &[&str] = &[$(stringify!($name)),*];
                NAMES.iter().position(|&it| it == name).map(|index| Self::ALL[index])
            }
        }
    };
}

catalogue! {
    Gomoku Black White You Person Computer Versus

    // Buttons
    Close Dismiss Done Undo Redo PlaceAt Pass Resign ResignAs MoveNow Pause Continue PlayAgain
    Resume Cancel

    // New game and players
    NewGame Opponent YourColour BlackName WhiteName More Rule BoardSize Start WillBeLost
    ChangePlayers StonesStay FromNextGame PlayersFromHere

    // Levels
    LevelName Level1 Level2 Level3 Level4 Level5 Level6 Level7 Level8 About1 About2 About3 About4
    About5 About6 About7 About8 ThinkingTime Seconds

    // Opponents
    Opponents LevelNumber PlayOpponent NotPlayedYet Record StarsOf InTurn ChangeTerms Terms Aim
    SevenMore TapToPlay ClickToPlay NowPlace Greeting1 Glad1 Beaten1 Greeting2 Glad2 Beaten2
    Greeting3 Glad3 Beaten3 Greeting4 Glad4 Beaten4 Greeting5 Glad5 Beaten5 Greeting6 Glad6 Beaten6
    Greeting7 Glad7 Beaten7 Greeting8 Glad8 Beaten8 EvenGame StarForWin StarForNoUndo StarForNoHints
    YouBeat WinsThisOne AwardWon AwardNoUndo AwardNoHints UndoUsed HintUsed NextOpponent JumpTo
    TryEasier HeadStart TryThatMove EndedBy LookingBack DecidedMissedWin DecidedFour DecidedThree
    DecidedThreats DecidedSlip NoFiveLeft CallItADraw UnderAMinute PerMove DecidedFive DecidedBroken
    DecidedFork DecidedAstray

    // Two players here
    TwoPlayersHere PlayComputer SetTable NearName FarName NameOptional SideBySide UndoFree UndoOne
    Off Hints NoHeadStart StoneTotal HeadStartFor AgreeDraw ReallyDraw WaitingFor Tally BlackNext
    PlayTab Puzzles Tabs Talk Confirm SmallBoards Always Never

    // Settings
    Settings Sound MoveNumbers Theme Automatic Light Dark Language Board Wood Paper Slate Stones
    Glass Shell Flat HighContrast SkinPreview

    // Rules and help
    Freestyle Standard Renju FreestyleRule StandardRule RenjuRule HowToPlay HelpGoal Controls
    HelpPointer HelpKeys Install HelpInstall Caro CaroRule ShutFive FiveWins SixWinsToo
    SixDoesNotWin NoDoubleThree NoSix HalfShutWins ShutDoesNotWin DateOrder

    // The state of the game
    YourMove ToMove Thinking Paused YouWin Wins WinsByResignation YouResigned ReallyPass
    TooLongToWin DrawFullBoard DrawTwoPasses Moves MoveCount Score

    // Clocks
    Clock NoClock Minutes SecondCount PlusSeconds WinsOnTime YouWinOnTime YouLoseOnTime

    // Opening protocols
    OpeningRule FreeOpening Swap2 Taraguchi10 AboutSwap2 AboutTaraguchi10 PlayerNumber PickColour
    PickColourAs TakeBlack TakeWhite AddTwo OfferTen BlackStone WhiteStone PlaceOpeningStone
    PlaceCentre PlaceInSquare OfferFifth PickFifth IsPlacing IsChoosing IsOffering IsPicking
    TakesColour AddsTwo OffersTen Offered ChoseStay ChoseSwap ChoseTwo ChoseTen OutOfStep
    OutsideSquare OnlyCentre AlreadyOffered MirrorsOffer NotOffered Soosyrv8 AboutSoosyrv8
    PlaceOneOfThree PlaceFourth DeclareOffers PickColourToOffer IsDeclaring Declares ChoseOffers
    ThreeThenPick OrTwoMore GrowingSquares OrTenOffers NamedOffers OpeningNames

    // Online
    InviteFriend OnlineGame LastRoom YourName RandomColour CreateRoom Invitation AboutInvitation
    QrCode ThisComputerOnly Connecting Reconnecting SeatIsKept CannotJoin PlayHere WaitingForFriend
    FriendJoined SeatedAsBlack SeatedAsWhite AboutWatching OnlineNews Return LeaveRoom
    ReallyFreeSeat ReallyResign PlayOn AddName Connected Away NotHereYet YouAreWatching Spectators
    TakeBack OfferDraw Rematch Withdraw Accept Decline OffersDraw AsksTakeBack AsksRematch
    DrawOffered TakeBackAsked RematchAsked Declined TakenBack RematchBegins DrawAgreed
    YouWinByResignation RoomNeedsServer BadInvitation NoSuchRoom RoomNeedsReload NoSecret
    IdentitySetAside GameMovedOn NotYourTurn AnswerFirst NothingToTakeBack TooFast ServerFull
    RoomFull StoreAway NotStored ClocksStopped StoringAgain ClockWaits NoAnswer KeepsCalling Sending
    WillBeSent CannotGoOn RoomIsGone OtherGame OtherGameGoesOn FreeSeat SeatFreed Unseated TakeSeat
    SeatTaken SeatNotRemembered SeatForgotten AsksMovesBack MovesBackAsked MovesTakenBack
    NoTimeToTakeBack Withdrew ServerRefused PlayFriend RoomOrLink ServerIsAway HasGone ClaimWin
    CallOff CalledOff YouWinByAbsence WonByAbsence LostByAbsence React GoodLuck GoodMove Oops
    WellPlayed GoodGame Thanks Mute Friends TheirMove

    // By link
    PlayByLink AboutByLink GameByLink OnTrust SendMove SendInvitation SendAgain PasteReply
    ReadyToSend CanStillChange SendItTo DrawGoesAlong SendTheEnd AwaitLink AwaitPaste MoveCopied
    CannotOpenLink LinkIsCut LinkIsNewer LinkIsOld LinkIsOwn LinkDiffers LinkActsForYou
    LinkIsUnknown PlayAs LinkIsAhead LinkSkipsEnd EarlierGameEnded UseLink KeepMine PlayedElsewhere

    // Games
    Back MyGames NoGames KeptHere YouWon WonWithUndo WonWithHints WonWithHeadStart Won OnTime Draw
    Unfinished ResultUnknown AddedOn DamagedGame DeleteGame GameDeleted GamesDeleted Restore
    ShowMore NoSuchGame YouLost BlackWon WhiteWon EndFive EndResignation EndTime EndForfeit
    EndFullBoard EndPasses EndAgreement EndLeft Search SearchHint Filter AnyResult AnyOpponent
    AnyRule AnyOpening AnySource Source AgainstComputer Studies NoneFound ClearFilters Collections
    OwnGames LooseGames Select TickedOf Rename Delete Openings AboutOpenings LooksEven
    LooksBetterFor LooksWonFor

    // Import and export
    Import ExportAll PasteHere Open ChooseFiles ImportHelp ChooseGame AddAll Imported GamesUpdated
    NothingAdded AlreadyHere AlreadyHereEdited ReadAsCopy GamesCut Unreadable BadFile BadFileNamed
    MoreBadFiles RulesAssumed FileUnreadable TooLarge BackupDamaged BackupFromNewerVersion
    RuleAssumed SizeAssumed VariationsCut SetupSkipped PassAdded ResultUnclear CharsetAssumed
    CharactersDamaged StudyLeftOut NamesLeftOut TitleLeftOut DateLeftOut ResultLeftOut WonByLeftOut
    RuleLeftOut SizeLeftOut OpeningLeftOut MarksLeftOut TimesLeftOut WordsLeftOut FieldsLeftOut
    NumberMissing WrongNumber NotWhitesMove NotBlacksMove UnevenSides Brackets OneGameOrTwo
    MoveAmongWords BrokenLink AtLine AtByte Unexpected Truncated NoGameFound TooManyGames
    TooManyMoves TooManyMarks SomeMarksLeftOut GameSkipped MoreGamesSkipped CutAt ProgressTaken
    ProgressNotTaken SettingsTaken SettingsNotTaken ReadingFile GamesRead ImportCancelled
    ReaderFailed AddingGames ImportAgain

    // Replay
    Replay StartPosition MoveOf VariationMove FirstMove StepBack StepOn LastMove Autoplay MoveSlider
    Variations Promote Prune Comment CommentHint PlayFromHere EditPosition PruneFromHere
    AlsoReachedBy LibraryLost Explore WhichGames AllGames NoGameHasIt GamesHaveIt ResultsKey Tools
    TapPuts SignStone SignLabel SignTriangle SignCircle SignSquare SignCross OwnLabel LabelHint
    Rotate Mirror ShiftLeft ShiftUp ShiftDown ShiftRight CannotShift Details EventField DateField
    ResultField Present StopPresenting Diagram Caption NumberFrom UpToMove Crop SayWhoMoves
    SavePicture

    // Editor
    SetUpPosition EditorHelp StoneCount AlreadyOver Brush Erase WhoMoves Clear Keep StonesOutside
    StonesRemoved

    // Share
    Share Link SendLink SendMoves CopyLink CopyMoves NoLink SgfFile PsqFile Picture Copied
    Downloaded SendFailed NotForPsq LibFile NotForLib

    // Hints
    Hint ShowMe Looking ThreatMarks IdeaFive IdeaWin IdeaBlockFour IdeaCannotBlock IdeaAnswerThree
    IdeaFourFirst IdeaCannotBlockThree IdeaStopAttack IdeaBuild PlayFive PlayWin PlayBlock PlayThis
    StillForced StillLooksLost TooLate OnlyPass CoachFailed

    // Review
    Review Reviewing Graph GraphKey ChanceAt CauseMove CauseStart CauseUnproven CauseTime
    CauseNoWinner NoMoments WouldStop WouldDelay SeemsToHold EarlierMoment LaterMoment TryAgain
    FoeWonWith YouWonWith CauseSlide CauseWon OneMoment MomentCount LookAtMove OtherSide RoleLook
    RoleTurning RoleSlide RoleGood WhatNow YouPlayed NudgeWin NudgeBlock NudgeThreat NudgeBuild
    FindItAgain SameMove ShowWhy WhatHappened EndReview YouHad YouHadWin WhyFive WhyBlow WhyWin
    FoeHad WhyFour WhyThree FoeFound FoeCouldMake WhyFork WhyTrap FoeCouldForce WhyThreats
    WhyLongThreats TooFar WhyAstray FoeGained FoeTookOver LeadLost WhyLeadLost WhySlip TakeItFirst
    LooksBetter MeritChoice WhyChoice MeritBlock WhyBlock MeritFork WhyOwnFork MeritWin WhyOwnWin
    LessonOn PuzzlesOn CauseWasWinning YouPassed

    // Analysis
    Analyse LineCount BestFor AboutPercent ForcedWinIn ForcedLossIn SeemsWon SeemsLost ByFours
    ByThreats SolverWin SolverFive NoWinByFours NoWinByThreats SolverUndecided StudyBoard Threats
    AskEngine BestMoves AllDefences Balance MostEven NoneLoses AllLose SomeLose OnlyDefences

    // Shapes
    ShapeFive ShapeFour ShapeOpenFour ShapeOpenThree ShapeBrokenThree ShapeDoubleThree
    ShapeFourThree ShapeDoubleFour ShapeFoulTrap AFive AFour AnOpenFour AnOpenThree ABrokenThree
    ADoubleThree AFourThree ADoubleFour AFoulTrap NextStone StoneSays MakesThree MakesFour MakesFork
    MakesTrap MakesOpenFour MakesFive StoneQuiet StoneTooSlow StoneInTheWay StonePlain StoneForced
    StoneBlocks StoneLeavesThree StoneNotEnough

    // Learn
    Learn DailyPuzzle NoSuchExercise ProgressSetAside Next ToPlayAndWin ToDefend ToPlayBetter
    KeepGoing HelpWin HelpTrap HelpDefend HelpBetter Right Solved NotQuite LookAt FiveOverlooked
    RowStands RefutedByFive RefutedByForce WinSlipsAway SeemsWorse SolvedWin SolvedHold
    SolvedOutlast SolvedBestTry SolvedBetter Puzzle Today Easy Hard DailyOpen DailySolved Streak
    Weekdays ShareResult TodaysResult ResultClean ResultHelped YourRating AboutRating RatingUp
    RatingNow Difficulty MyMistakes NoMistakes MistakesDue MistakesLater Themes ThemeFinish
    ThemeBlock ThemeDefence Restart Study YouAre WinsAtOnce WinsIn MustStop MustStopWin MakeShape
    BlockFoe FindFoul WhichPoint WhichColour ChooseALetter HelpFinish HelpQuiet SlowerWin SolvedFive
    SolvedStart MadeAnother MadeNothing NoBlock NoFoul WeakerChoice OtherColour RatingAfterSlip
    MadeAStrongOne NotTheQuickest

    // The course
    LessonsDone ChapterNumber OptionalChapter BeatOpponent AsColour Chapter1 Chapter2 Chapter3
    Chapter4 Chapter5 Chapter6 Chapter7 Chapter8 Chapter9 Lesson1 Task1 Moral1 Lesson2 Task2 Moral2
    Lesson3 Task3 Moral3 Lesson4 Task4 Moral4 Lesson9 Task9 Moral9 Lesson10 Task10 Moral10 Lesson11
    Task11 Moral11 Lesson12 Task12 Moral12 Lesson6 Task6 Moral6 Lesson5 Task5 Moral5 Lesson13 Task13
    Moral13 Lesson14 Task14 Moral14 Lesson15 Task15 Moral15 Lesson16 Task16 Moral16 Lesson17 Task17
    Moral17 Lesson18 Task18 Moral18 Lesson19 Task19 Moral19 Lesson20 Task20 Moral20 Lesson21 Task21
    Moral21 Lesson22 Task22 Moral22 Lesson23 Task23 Moral23 Lesson24 Task24 Moral24 Lesson25 Task25
    Moral25 Lesson26 Task26 Moral26 Lesson27 Task27 Moral27 Lesson28 Task28 Moral28 Lesson29 Task29
    Moral29 Lesson30 Task30 Moral30 Lesson31 Task31 Moral31 Lesson32 Task32 Moral32 Lesson33 Task33
    Moral33 Lesson34 Task34 Moral34 Lesson7 Task7 Moral7 Lesson35 Task35 Moral35 Lesson8 Task8
    Moral8 Lesson36 Task36 Moral36

    // The glossary
    Glossary TermClosedThree TermFours TermThreats TermCounterFour TermTwo TermQuiet TermFoul
    MeansFive MeansFour MeansOpenFour MeansOpenThree MeansBrokenThree MeansClosedThree
    MeansDoubleThree MeansFourThree MeansDoubleFour MeansFours MeansThreats MeansCounterFour
    MeansTwo MeansQuiet MeansFoul MeansFoulTrap

    // For screen readers
    BoardLabel Played Passed BackToMove PointIs Empty PositionByRows RowIs EmptyRow OfferedPoint
    ForbiddenPoint

    // Notices
    Occupied OffBoard GameOver Forbidden DoubleThree DoubleFour Overline GameKept ReplaceUnsaved
    OpenLink BadLink AtMove NotAMove BadValue StorageBlocked SaveFailed GamesNotRead NotDeleted
    BecauseBlocked BecauseFull BecauseOf StorageSlow GameDamaged GameSetAside SettingsSetAside
    GameFromNewerVersion ChangedElsewhere ComputerFailed
}
