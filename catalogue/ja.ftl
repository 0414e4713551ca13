### Japanese. docs/japanese.md has the style, the terms and their sources.

## account

account-email = メールアドレス
account-password = パスワード
account-current-password = 現在のパスワード
account-new-password = 新しいパスワード
account-password-length = { $count }文字以上にしてください。
account-show-password = 入力内容を表示
account-sign-in = ログイン
account-sign-in-lead = ここでゲストとして打った対局も引き継がれます。
account-forgot = パスワードを忘れた方
account-sign-up = アカウント作成
account-sign-up-lead = どの端末でも棋譜を見られ、レート戦も打てます。
account-sign-up-action = 登録する
account-public-name = 公開される名前
account-have-one = 登録済みの方
account-already-signed-in = すでにログインしています
account-already-signed-in-lead = 別のアカウントを作るには、先にログアウトしてください。
account-go-on = 続ける
account-what-is-kept = 保存する情報
account-rules = 利用ルール
account-no-sign-up = 新規登録は停止中です
account-no-sign-up-lead = サイトの運営者が新規登録を停止しています。アカウントがなくても対局できます。
account-play-as-guest = ゲストで対局
account-reset = パスワードの再設定
account-reset-lead = 新しいパスワードを設定するためのリンクをメールで送ります。
account-send-link = リンクを送信
account-link-sent = { $email }が登録されていれば、まもなくリンクが届きます。有効期限は1時間です。
account-back-to-sign-in = ログインに戻る
account-no-mail = このサイトはメールを送信しません。
account-ask-the-host = 運営者にリンクの発行を依頼してください。運営者は次のコマンドで発行できます。
account-reset-command = outflank reset-password メールアドレス
account-choose-password = 新しいパスワードの設定
account-choose-password-lead = ほかの端末はログアウトされます。
account-save-and-sign-in = 保存してログイン
account-link-spent = このリンクは無効です
account-link-spent-lead = 使用済みか、発行から1時間を過ぎています。
account-ask-again = リンクを再発行
account-title = アカウント
account-signed-in-as = { $email }でログイン中
account-guest = 現在はゲストで、このブラウザでのみ識別されます。棋譜を残すには{ $link }へお進みください。
account-guest-without-sign-up = 現在はゲストで、このブラウザでのみ識別されます。
account-privacy = プライバシー
account-show-games = 「最近の対局」に自分の対局を表示
account-shown-as = 一覧には{ $mask }と表示されます。オフにすると過去の対局も非表示になり、ランキングと検索から外れ、プロフィールも非公開になります。
account-games-shown = 対局を再び表示します。
account-games-hidden = 対局を非表示にしました。
account-security = パスワードと端末
account-change-password = パスワード変更
account-change-password-title = パスワードの変更
account-save-password = 変更する
account-password-changed = パスワードを変更しました。ほかの端末はログアウトされました。
account-sign-out = ログアウト
account-sign-out-everywhere = 全端末でログアウト
account-sign-out-question = 全端末でログアウトしますか？
account-sign-out-explanation = この端末を含むすべての端末とプログラムで、パスワードの再入力が必要になります。
account-data = 自分のデータ
account-data-lead = アカウント情報や全対局など、保存されている自分のデータすべてを1つのファイルにまとめます。
account-download = ダウンロード
account-delete = アカウント削除
account-delete-question = アカウントを削除しますか？
account-delete-explanation = 名前、レート、対局履歴が消去され、元には戻せません。進行中の対局は負けになります。対戦相手の棋譜は、あなたの名前を除いて残ります。
account-delete-action = 完全に削除
account-notices = 通知
account-by-mail = メールで通知
account-mail-needs-address = メールで通知を受け取るには、下でアドレスを確認してください。
account-other-players = ほかのプレイヤー
account-challengers = 挑戦を受け付ける相手
account-challengers-anyone = 全員
account-challengers-accounts = 登録者
account-challengers-opponents = 対戦済み
account-challengers-nobody = なし
account-challengers-anyone-hint = ゲストも含みます。
account-challengers-accounts-hint = ログインしているプレイヤーのみ。
account-challengers-opponents-hint = 終局まで対局したことのある相手のみ。
account-challengers-nobody-hint = 自分からは挑戦できます。
account-blocked = ブロック中
account-nobody-blocked = いません。ブロックするには、名前の横にある3つの点を押します。
account-unblock = 解除
account-unblock-player = { $name }のブロックを解除
account-unblocked = { $name }のブロックを解除しました。
account-muted = このブラウザでミュート中
account-email-address = メールアドレス
account-confirmed = 確認済み
account-not-confirmed = 未確認
account-confirm-email = アドレスを確認
account-change-email = アドレスを変更
account-change-email-title = メールアドレスの変更
account-new-email = 新しいメールアドレス
account-save-email = 変更する
account-email-by-link = 新しいアドレスにリンクを送ります。リンクを開くまでは、現在のアドレスが有効です。
account-email-at-once = このサイトはメールを送信しないため、新しいアドレスはすぐに有効になります。ログインに使うので、間違いがないかよく確かめてください。
account-email-link-sent = { $email }にリンクを送りました。24時間以内に開いてください。
account-email-is-now = ログインには{ $email }を使います。
account-verified = アドレスを確認しました
account-verified-lead = このアドレスでログインでき、通知も受け取れます。
account-not-verified = アドレスは変更されていません
account-verify-spent-lead = 発行から24時間を過ぎたか、新しいリンクが発行されています。設定から再送できます。
account-unsubscribed = 配信を停止しました
account-unsubscribed-lead = 対局や挑戦についてのメールは今後届きません。設定から再開できます。
account-link-incomplete = リンクが途中で切れています
account-link-incomplete-lead = 何も変更されていません。メールのリンクを開き直すか、リンク全体をコピーしてください。
account-to-settings = 設定を開く
account-bot = ボット
account-bot-lead = 開発者向け：このアカウントでプログラムに対局させます。
account-become-bot = ボット用に切り替える
account-become-bot-question = このアカウントをボットにしますか？
account-become-bot-warning = この操作は取り消せません。自分でも対局を続けるなら、ボット専用のアカウントを作ってください。
account-become-bot-explanation = ボットには常にボットの表示が付きます。対局は挑戦からのみで、ロビー、レート戦、ランキングには参加しません。
account-become-bot-action = ボットに変更（取消不可）
account-is-bot-now = このアカウントをボットにしました。
account-tokens-lead = このアカウントはボットです。プログラムは対局専用のトークンでログインします。パスワードを変更すると、トークンはすべて無効になります。
account-new-token = 新規トークン
account-token-label = 見分けるためのラベル（任意）
account-make-token = 発行する
account-unnamed-token = ラベルなし
account-token-made = { $date }に発行
account-token-shown-once = このトークンは二度と表示されません。今すぐコピーし、他人に知られないよう保管してください。
account-copy-token = コピー
account-token-copied = トークンをコピーしました。
account-revoke = 無効化
account-revoke-token = { $label }を無効化
account-revoke-question = このトークンを無効にしますか？
account-revoke-explanation = このトークンを使うプログラムは、対局中でもすぐに切断されます。
account-token-revoked = トークンを無効にしました。

## analysis

analysis-title = 検討盤
analysis-no-moves = 盤に打ってみましょう。戻って別の手を打つと、変化ができます。
analysis-variation = 変化
analysis-end-of-line = この手順の最後
analysis-delete = この手以降を削除
analysis-deleted = { $count }手を削除しました。「戻す」で復元できます。
analysis-replaced = 新しい検討です。「戻す」で前の検討に戻れます。
analysis-set-aside = 局面を保留しました。「やり直す」で盤に並べられます。
analysis-undo = 戻す
analysis-redo = やり直す
analysis-leave-variation = 本筋に戻る
analysis-make-main-line = 本筋にする
analysis-full = 1つの検討は{ $count }手までです。続けるには手を削除してください。
analysis-engine = エンジン
analysis-game-over = 終局：黒{ $black }、白{ $white }
analysis-engine-off = エンジン停止中
analysis-thinking = 思考中…
analysis-exact = 読み切り・{ $standing }
analysis-depth = { $depth }手読み・{ $standing }
analysis-go-deeper = 深く読む
analysis-best-line = 最善
analysis-mark-best-exact = 最善、確定値
analysis-mark-best-estimate = 最善、推定値
analysis-mark-exact = 確定値
analysis-mark-estimate = 推定値
analysis-mark-stable = 確定石
analysis-mark-frontier = 外側の石
analysis-tools = ツール
analysis-explanation = 数字は、手番側から見た終局時の石差です。
analysis-stable = 確定石
analysis-stable-hint = もう返されることのない石です。
analysis-frontier = 外側の石
analysis-frontier-hint = 空きマスに接していて、相手に打つ場所を与える石です。
analysis-copy-link = リンクをコピー
analysis-link-copied = リンクをコピーしました。
analysis-edit = 局面を編集
analysis-play-on = ここから対局
analysis-editor = 局面編集
analysis-editor-explanation = マスをタップすると石を置き、もう一度タップすると取り除きます。「検討」で、その局面から新しく検討を始めます。
analysis-brush = 置く石
analysis-black-disc = 黒石
analysis-white-disc = 白石
analysis-no-disc = なし
analysis-to-move = 手番
analysis-first-position = 初期配置
analysis-clear = 消去
analysis-paste = 貼付
analysis-analyse = 検討
analysis-nobody-can-move = どちらも打てないため、終局です。
analysis-will-pass = { $color }は打てる場所がなく、パスになります。
analysis-centre-first = 先に中央の空きマスを埋めます。石は返しません。

## app

app-name = Outflank
app-title = { $page } · { $site }
app-title-with-turns = ({ $turns }) { $title }
app-title-alert = ● { $news }
app-menu = メニュー
app-menu-name = サイト
app-menu-play = 対局
app-menu-tournaments = 大会
app-menu-puzzles = 問題
app-menu-watch = 観戦
app-menu-analysis = 検討
app-menu-openings = 定石
app-menu-import = 棋譜読込
app-menu-learn = 講座
app-menu-clock = 時計
app-menu-leaderboard = ランキング
app-sign-in = ログイン
app-signed-out = ログアウトされました
app-your-profile = プロフィールと対局履歴
app-close = 閉じる
app-cancel = キャンセル
app-save = 保存
app-show-more = もっと見る
app-settings = 設定
app-your-name = 名前
app-name-placeholder = 任意
app-name-saved = 名前を保存しました。
app-language = 言語
app-language-failed = その言語を読み込めませんでした。接続が戻りしだい切り替わります。
app-theme = テーマ
app-theme-device = 自動
app-theme-light = ライト
app-theme-dark = ダーク
app-dots = 打てる場所を表示
app-coordinates = 座標
app-sound = 効果音
app-confirm-moves = 2回タップで着手を確定
app-arrow-keys = 矢印キー
app-enter-key = Enter
app-keyboard-help = 盤上では、{ $arrows }か{ $square }のような座標でマスを選び、{ $enter }で打ちます。盤の外では、{ $left } { $right }で1手ずつ移動できます。
app-full-stop = 。
app-loading = 読み込み中
app-not-found = ページが見つかりません
app-not-found-explanation = このURLのページはありません。
app-start-a-game = 対局する
app-did-not-load = ページを読み込めません
app-try-again = 再試行
app-out-of-reach = サーバーにつながりません。接続を確認してください。
app-server-is-down = 現在サーバーが応答していません。少し待ってからお試しください。
app-not-understood = サーバーが操作を受け付けませんでした。ページを再読み込みして、もう一度お試しください。
app-game-damaged = 棋譜が壊れています。
app-signed-out-sign-in = ログアウトされました。続けるには、もう一度ログインしてください。
app-page-is-older = ページが古くなっています。再読み込みしてください。
app-panicked = 問題が発生しました。ページを再読み込みしてください。
app-engine-failed = エンジンを読み込めませんでした。ルールごとに初回は接続が必要です。また、古いブラウザでは動きません。
app-copying-blocked = この環境では自動でコピーできません。テキストを選択してコピーしてください。
app-downloading-blocked = この環境ではダウンロードできません。テキストをコピーしてください。
app-game-refused = この端末の対局を履歴に追加できませんでした。{ $why }

## article

article-rules =
    リバーシは、64マスの盤と、片面が黒で片面が白の石を使って2人で遊ぶゲームです。最後に自分の色の石が多いほうが勝ちです。ルールは2分で覚えられます。

    ## 挟んで返す

    中央に4つの石を互い違いに置いた状態から、黒が先に打ちます。自分の番では、相手の石を1つ以上**挟む**ように、空きマスに石を置きます。挟むとは、置いた石とほかの自分の石の間に、相手の石がすき間なく一直線に並ぶことです。挟んだ石は返して自分の色にします。1つも返せない場所には打てません。

    @first-move

    ## 挟んだ石はすべて返す

    縦、横、斜めのどの方向でも挟めます。置いた石で挟んだ列はすべて返し、一部だけ残すことはできません。返った石がさらにほかの石を返すことはなく、一度置いた石が別のマスへ動くこともありません。

    @three-lines

    ## パス

    挟める石がないときはパスになり、相手が続けて打ちます。パスが何回も続くこともあります。打てる場所があるときは、どんなに悪い手でも打たなければなりません。このサイトでは自動でパスし、そのことを表示します。

    @pass

    ## 終局

    どちらも打てなくなったら終局です。たいていは盤がすべて埋まったときです。石の多いほうが勝ちで、同数なら引き分けです。空きマスが残った場合は勝った側の石数に加え、引き分けなら半分ずつ分けます。

    @wipe-out

    ## 操作方法

    列は左からアルファベット、行は上から数字で表します。左上の隅がa1です。

    - **着手**：マスをタップまたはクリックします。点は打てる場所、輪は直前の手を示します。
    - **キーボード**：Tabキーで盤に移動します。矢印キーか`f5`のような座標でマスを選び、`Enter`で打ちます。スクリーンリーダーは、着手、返った石、パスをすべて読み上げます。
    - **手を見返す**：棋譜の手をタップするか、その下のボタンを使います。盤の外では、`←`と`→`で1手ずつ、`Home`と`End`で最初と最後へ移動できます。
    - **設定**：各ページの上部から、言語、打てる場所の表示、座標、効果音、テーマを変更できます。2回タップで着手を確定するようにもできます。

    ルールはこれだけです。さっそく[1局打ってみましょう](/play)。

article-strategy =
    初心者の多くは、できるだけたくさん石を返し、ずっとリードしたまま、最後に負けてしまいます。その理由と、勝つための考え方を紹介します。

    ## 序盤に多く取ると負ける理由

    勝敗を決めるのは最後の石数だけで、それまでほとんどの石は何度でも返されます。しかも、打つには挟むための相手の石が必要です。自分の石が増えるほど、自分の打てる場所は減り、相手の打てる場所は増えていきます。

    @one-disc

    そのため序盤と中盤では、石の少ないほうが優勢ということがよくあります。

    ## 着手可能数

    自分が打てる場所の数を**着手可能数**といいます。打てる場所がある限りパスはできないので、良い手がなくなれば悪い手を打つしかありません。隅はこうして、相手が渡すしかない状況に追い込んで取るものです。

    相手が挟むのは、空きマスに接している**外側の石**です。内側の石を少しだけ返す「中割り」を優先しましょう。外側の長い壁を返すのは避けます。

    @mobility

    ## 隅

    隅は挟まれることがないので、隅の石は返されません。隅から辺に沿って切れ目なく続く自分の石も同じです。こうした石を**確定石**といい、本当に自分のものといえるのは確定石だけです。

    @corner

    隅は手段であって、目的ではありません。上級者は、見返りのほうが大きければ隅を渡します。

    ## X打ちとC打ち

    相手が隅を取るには、隅の隣にこちらの石が必要です。隅の斜め隣のマスを**X**、辺で隅の両隣にある2マスを**C**と呼び、そこに打つことをX打ち、C打ちといいます。

    @danger-squares

    隅が空いているうちに早々とX打ちをすると、たいていその隅を取られます。C打ちはそこまで危険ではありませんが、打つ前にその辺の展開を読みましょう。隅が埋まったあとは、XもCもほかのマスとあまり変わりません。

    @keep-corners

    ## 手止まり

    終盤になると、空きマスはいくつかのまとまりに分かれます。まとまりの最後の1マスに打つことを「手止まり」といい、そこで返した石は残りやすくなります。ですから、マスの数が奇数の空きには自分から打ち、偶数の空きは相手から打たせるのが基本です。これを**偶数理論**といいます。

    @parity

    では、[コンピューター相手に試してみましょう](/play)。最初の20手は、相手より石を少なく、打てる場所を多くすることを目指します。続く講座ではこれらの考え方を1つずつ取り上げ、それぞれに[問題](/puzzles)も用意しています。

article-flipping =
    石をたくさん返すのは気持ちのよいものですが、たいていは悪手です。早いうちに石を1つ増やすたびに、相手が挟める石は1つ増え、自分が挟める石は1つ減ります。

    残り15手ほどになるまでは、**まず1〜2石だけ返す手を探しましょう**。1方向だけ返す手も有力です。

    @why-flipped-too-many

    ## 減らしすぎに注意

    石が1つもなくなると全滅で、64–0の負けです。自分の石が3〜4個まで減ったら、次の手で全部返されないか、打つ前に毎回確かめましょう。

    @last-discs

    逆に相手の石が残りわずかなら、全部返せる手を探します。その場で勝ちが決まるので、このときは多く返すのが正解です。

    @take-them-all

    終盤になると、いよいよ石数がものをいいます。最後まで残る石を取りにいきましょう。詳しくは[確定石](/learn/stable-discs)をご覧ください。

article-mobility =
    自分が打てる場所の数を**着手可能数**といいます。打てるときは必ず打たなければならないので、残り2か所ともなると、どちらも悪手ということがよくあります。初心者と上級者の対局は、たいてい隅を取られるずっと前に、この差で決まっています。

    ## 自分の打てる場所を残す

    打てる場所は、空きマスに接した相手の石から生まれます。その石を返してしまうと、打てる場所もなくなります。打つ前に、打ったあとの盤面を思い浮かべ、何か所残るか数えましょう。

    @why-left-few-moves

    ## 相手の打てる場所を増やさない

    外側に自分の石ができるたびに、相手の打てる場所が増えるおそれがあります。それがいちばん少なくて済む手を探しましょう。

    @why-gave-many-moves

    ## 安全な手

    数えるのは、打ってもよいと思える手だけです。空いている隅の隣に打つ手や、隅を渡す手は、選択肢のうちに入りません。**安全な手**がなくなった側は、何かを相手に渡すしかなくなります。

    @why-no-safe-moves

article-quiet-moves =
    内側の石だけを返す手を**中割り**といいます。返した石は囲まれているので、相手はほとんど利用できません。相手にほぼ何も与えずに、手番を渡せます。

    その目安になるのが「開放度」です。候補の手ごとに、**返る石に接している空きマスを数えましょう**。この数が小さいほど相手に与えるものが少なく、0ならまず好手です。

    @why-missed-quiet-move

    相手の中割りにも目を配りましょう。そのマスに先に打つ手や、相手が挟むのに使う種石を返す手が、最善手になることはよくあります。

article-walls =
    空きマスに接している自分の石を、ここでは**外側の石**と呼びます。相手が挟むのはこの石なので、少ないほど相手の打てる場所も減ります。

    @why-grew-frontier

    ## 壁を作らない

    外側の石が一直線に並んだものを**壁**といいます。自分の壁の側には挟める石がないので、自分はどこにも打てません。一方、相手は壁沿いのほぼどこにでも、好きなときに打てます。

    @why-built-wall

    ## 相手の壁を破らない

    同じ理由で、相手の壁はできるだけ長く残しておきましょう。壁がある間、相手はその方面に打てません。壁の石を1つでも返すと挟める石ができ、相手の打てる場所が復活します。

    @why-broke-wall

article-corners =
    隅の石は決して返されず、隣の石も次々と安全にしていきます。相手が隅に打てるのは、隅の隣にあるこちらの石を挟むときだけです。

    ## X打ち

    空いている隅の斜め隣（X）は、盤上でいちばん悪いマスです。対角線にはすぐに相手の石が乗り、隅を取られてしまいます。

    @why-early-x-square

    ## C打ち

    辺で隅の両隣にある2マス（C）は、Xほど危険ではありません。ただしそれは、その辺で相手に反対側へ回り込まれない間だけです。

    @why-early-c-square

    ## 返る石をよく見る

    隅の隣に打たなくても、隅を取られることはあります。隅の隣の石を返すだけでも、隅に通じるライン上に相手の石を作らせるだけでも、取られる原因になります。

    @why-gave-up-corner

    ## 取れるうちに取る

    あとでも取れる隅なら、急ぐ必要はありません。自分の手や相手の応手で、隅に打てなくならないかを確かめましょう。

    @why-missed-corner

article-edges =
    辺の石はその辺に沿ってしか返されないので、安全そうに見えます。実際に安全な形もあれば、負けにつながる形もあります。

    ## 偏った辺

    片方の空いた隅の隣まで伸び、もう片方の隅の隣には届いていない並びは、**偏った辺**です。5石の形は「ウイング」と呼ばれます。相手は遠いほうの隅をわざと取らせ、その隣のすき間に入り込んでから、近いほうの隅を辺の石ごと取れます。3石や4石なら、相手は空いている側の端に打って、すぐに隅を狙えます。空いた両隅の間に6石が並ぶ「山」や、どちらの隅にも接していない並びは、ずっと安全です。

    @why-bad-edge

    ## 割り込み

    辺に並ぶ自分の2つの石の間に相手が打つことを、**割り込み**といいます。割り込んだ石は、両側の石がそのままである限り返せません。相手はそれを足がかりに、どちら側の石も挟んで隅まで取れます。辺の石の間が1マス空いていると割り込まれますが、2マスならその心配はありません。

    @why-allowed-wedge

article-spare-moves =
    中盤の終わりごろには双方とも安全な手が少なくなり、先に尽きたほうが負けます。相手には打てず、消されることもない安全な手を**余裕手**（**テンポ**）といいます。いわば1手分の貯金です。

    ほかに急ぐ場所があるうちは、使わないようにしましょう。**双方が打てる場所から先に打ち**、自分だけが打てるマスは、ほかに手がなくなるまで取っておきます。

    @why-spent-spare-move

article-stable-discs =
    二度と返されない石を**確定石**といいます。確定石は隅から生まれ、辺に沿って伸び、そこから内側へ広がっていきます。終局前に数に入れてよいのは、この石だけです。

    ## 相手に渡さない

    隅の価値は、一緒に手に入る石で決まります。隅を渡す前に、そこから伸びる2つの辺を見ましょう。自分の石が並んでいれば、それもまとめて取られます。

    @why-gave-stable-discs

    ## 自分の確定石を増やす

    隅を取れば、その隣のマスは安全になり、辺に沿って隅につながった石はすべて最後まで自分のものです。いちばん多く返す手ではなく、確定石がいちばん増える手を選びましょう。

    @why-missed-stable-discs

    どんな局面でも、[検討盤](/analysis)で確定石を表示できます。

article-parity =
    終盤になると、空きマスはいくつかのまとまりに分かれます。このまとまりを**空き**といい、その最後の1マスに打つのが「手止まり」です。周りに空きマスが残らないので、手止まりで返した石はほとんどが最後まで残ります。

    1つの空きに交互に打つと、マスの数が奇数なら、先に打った側が手止まりも打てます。ですから、**奇数空きには自分から打ち、偶数空きは相手から打たせましょう**。

    @why-lost-last-move

    パスがなければ最後の1手は白が打つので、偶数理論はふつう白に有利に働きます。黒は、パスをさせたり、白が打てない奇数空きを作ったりすることで、これを逆転できます。

article-order =
    終盤では、自分が打つマスはわかっていて、問題はどちらが先かだけ、ということがよくあります。1手ごとに、次の手で返る石も、その間に相手が打てる場所も変わるので、手順は大切です。

    良い手が2つ見えたら、**両方の手順で石を数えましょう**。なくなるかもしれない手を先に打ち、いつでも打てる手は残しておくのが基本です。

    @why-wrong-order

    数える練習には、[終盤の問題](/puzzles)がたくさんあります。

article-swindles =
    2マスの空きは、ふつう一方が先に打ち、もう一方が残りを埋めます。ところが、2マス目に相手が打てないと、一方が両方とも打てます。これが**連打**です。

    連打は、そのマスからどの方向にも石を挟めないときに起こります。ライン上の石がすべて同じ色になっている場合が典型です。2マスの空きを相手に任せる前に、**残りのマスに自分が打てるか確かめましょう**。

    @why-allowed-swindle

    自分が連打するチャンスも探しましょう。相手が隅を取れないなら、隅の隣に打っても損はしません。

    @why-missed-swindle

article-anti-reversi =
    石の少ないほうが勝つルールでも、[着手可能数](/learn/mobility)、[中割り](/learn/quiet-moves)、[余裕手](/learn/spare-moves)の大切さは同じです。無難な手が尽きたほうが負けます。違うのは、どの手が損になるかです。

    ## 隅は重荷になる

    隅の石は最後まで自分の石として残り、あとから辺に沿ってつながる石も同じです。そのため、このルールでの**安全な手**とは、隅以外のすべての手です。安全な手を残しておき、相手が隅を取るしかないようにしましょう。

    @why-stuck-with-corner

    ## 確定石もすべて重荷

    自分の隅の隣では、辺で増えた石がそのまま残ります。相手の隅の隣なら、まだ相手に返してもらえる可能性があります。

    @why-took-stable-discs

article-variants =
    対局のルールは、盤、勝利条件、初期配置の3つで決まります。オンラインでもこの端末でも、対局を作るときに**ルール**の欄で選べます。互角スタート以外は、自由に組み合わせられます。

    ## 6×6と10×10

    打ち方はどの盤でも同じです。6×6は長くても32手で、すぐに隅の攻防が始まります。10×10は最長96手で、辺に届くまで、打てる場所の奪い合いがずっと長く続きます。

    @six

    ## アンチリバーシ

    打ち方は同じですが、最後に石が**少ない**ほうが勝ちです。打てるときは、やはり打たなければなりません。確定石が重荷になるので、隅は相手に取らせるものになります。打てる場所の多さが大切なのは変わりません。スコアは盤上の石数そのままで、空きマスはどちらにも加えません。

    @anti

    ## 自由配置

    1880年代の始め方です。空の盤から、中央の4マスを交互に埋めていきます。このとき石は返しません。いつもの互い違いの形か、同じ色が2つずつ平行に並ぶ形になり、そこからは通常どおりに打ちます。

    @open

    ## 互角スタート

    8手進んだ局面から始めます。局面は、エンジンがほぼ互角と評価した序盤の中からランダムに選ばれます。定石の暗記は役に立たず、毎回すぐに違う展開になります。8×8の盤で、勝利条件が通常どおりの場合に選べます。

    さっそく[変則ルールで打ってみましょう](/play)。

article-history =
    ## 1883年：イギリス

    リバーシは1883年ごろ、イギリスで生まれました。ルイス・ウォーターマンとジョン・モレットの2人が、考案したのは相手ではなく自分だと、互いに主張しました。19世紀の終わりまで、室内ゲームとして人気を集めました。当時は[自由配置](/learn/variants)と同じく、空の盤から始めていました。

    ## 1971年：日本

    1971年、長谷川五郎が、中央の4石を互い違いに固定した現在の形を日本で出願しました。2年後に独自の商品名で発売され、世界中に広まりました。1977年には第1回の世界選手権が開かれました。

    ## 1993年：小さな盤の解明

    ジョエル・ファインスタインのプログラムが、6×6を最後まで読み切りました。双方が最善を尽くすと、20対16で後手が勝ちます。次の盤はその一例です。最後の数手を打ってみてください。

    @perfect-six

    ## 1997年：コンピューターの勝利

    マイケル・ブロのプログラム「ロジステロ」が、世界チャンピオンの村上健と6局戦い、6勝0敗で勝ちました。ロジステロは、石の並びの価値を自己対局から学んでいました。このサイトのエンジンも同じ方法で学んでいます。

    ## 2023年：結論は引き分け

    滝沢拓己が、8×8は双方が最善を尽くすと引き分けになるという計算結果を発表しました。上級者の間では以前から予想されていた結論です。とはいえ人間に覚えきれる量ではないので、対局の楽しみが損なわれることはありません。

article-questions =
    ## 打てないマスがあるのはなぜですか？

    置く石とほかの自分の石で、相手の石を1つ以上、すき間なく一直線に挟む必要があるからです。設定で「打てる場所を表示」をオンにすると、点で示されます。例は[ルール](/learn/rules)をご覧ください。

    ## 自分の番が飛ばされたのはなぜですか？

    打てる場所がなく、パスになったからです。自分の意思でパスすることはできません。

    ## 空きマスがあるのに終局したのはなぜですか？

    どちらも打てなくなったからです。空きマスは勝った側の石数に加えるので、13石対0石は64–0と記録します。

    ## ずっとリードしていたのに負けるのはなぜですか？

    早いうちに石が多いと打てる場所が減り、最後には隅を渡す手を打つしかなくなるからです。対策は[勝ち方の基本](/learn/strategy)で紹介しています。

    ## 黒と白はどちらが有利ですか？

    8×8ではどちらともいえません。双方が最善を尽くすと引き分けです。最初に打つのは黒で、パスなしで盤が埋まれば最後に打つのは白です。

    ## 友達と対局するには？

    まず[ホーム](/)で**友達と対局**を選び、リンクを送ってください。最初に参加した人が対戦相手になり、リンクを知っているほかの人は観戦できます。1台のスマートフォンやパソコンで遊ぶなら、[この端末で対局](/play)を開いて**2人で対局**を選びます。

    ## アカウントは必要ですか？

    いいえ。レート戦以外は、すべてゲストのまま対局できます。アカウントを作ると、どの端末でも棋譜を見られ、レート戦も打てます。

    ## 接続が切れたらどうなりますか？

    オンライン対局はサーバーに保存されていて、ページは自動で再接続します。ただし持ち時間は減り続けます。また、持ち時間の有無にかかわらず、長く戻らないと相手は勝ちを申請できます。

    ## オフラインでも遊べますか？

    はい。[この端末で](/play)、コンピューターや隣にいる人と対局できます。一度アクセスすればブラウザがサイトのコピーを保存し、ブラウザのメニューからホーム画面にも追加できます。これには`https`で始まるURLが必要です。オフラインで終えた対局は、次に接続したときに履歴へ追加されます。別のサイズの盤やアンチリバーシでコンピューターと打つには、初回だけ接続が必要です。

    ## 待ったはできますか？

    この端末での対局なら何度でもできますが、その対局は「補助あり」と記録されます。オンラインでは相手の同意が必要で、レート戦ではできません。

    ## 次の手を教えてもらえますか？

    コンピューターと[この端末で](/play)打つときは、**ヒント**でコーチのおすすめの手を見られます。大きなミスの前に警告してもらうこともできます。その対局は「補助あり」と記録されます。人との対局では使えません。

    ## コンピューターはズルをしていませんか？

    ズルはできません。リバーシには隠された情報も運の要素もないからです。低いレベルでは読みを浅くし、わざとミスもしています。

    ## 5+3とはどういう意味ですか？

    持ち時間が1人5分で、1手打つごとに3秒加算されるという意味です。実物の盤で打つときは、[対局時計](/clock)を使えます。

article-stored =
    このサイトは、前回の続きから使えるように、いくつかの情報をブラウザに保存します。広告やトラッキングはなく、ほかのサイトからは何も読み込みません。ブラウザが保存をブロックしていても、この端末での対局はできます。

    ## 保存される期間

    { "" }**Safariは、このサイトを開かないまま7日間使うと、保存内容をすべて消去します**。ただし、サイトをホーム画面に追加して、そこから遊んでいる場合は消えません。また、どのブラウザでも端末の空き容量が少ないと消去されることがあるため、対局を終えるか問題を解いた時点で、ブラウザに保持を求めます。履歴に追加済みの対局はサーバーに残っているので、アカウントがあれば再び見られます。

    @keep

    ## ローカルストレージ

    特に記載のない限り、これらの情報が端末の外に出ることはありません。

    - `outflank.settings.v1` 設定（打てる場所の表示、座標、効果音、テーマ、2回タップでの確定）。
    - `outflank.language.v1` 選んだ言語と、それをアカウントに反映済みかどうか。
    - `outflank.online-setup.v1` オンライン対局で前回選んだ条件。
    - `outflank.seek-rated.v1` 前回募集したのがレート戦かフリー対局か。
    - `outflank.live-seek.v1` 募集中の対局。再読み込み後も募集を続けるために使います。
    - `outflank.entered-room.v1` 最後に自動で移動した対局。移動するタブを1つだけにするために使います。
    - `outflank.seen-starts.v1` 開始を見届けた直近20局のオンライン対局。
    - `outflank.seek-setup.v1` 条件を指定した募集で前回選んだ内容。
    - `outflank.in-live-game.v1` 持ち時間のある対局の最中かどうか。ほかのページから対局に戻れるようにするために使います。
    - `outflank.told-lines.v1` 通信対局のどのメッセージを通知済みか。本文は含みません。
    - `outflank.push-asked.v1` このブラウザで通知をオンにした人。ほかの人の通知が届かないようにするために使います。
    - `outflank.pending-move.v1` サーバーでまだ確定していないオンライン対局の着手。再送するために使います。
    - `outflank.seen-results.v1` どのオンライン対局の結果を見たか。
    - `outflank.muted-players.v1` ミュートした直近200人のプレイヤー。
    - `outflank.chat-muted.v1` 以前のバージョンで、チャット全体をミュートしたかどうか。
    - `outflank.site.v1` このサイトの名前、利用ルール、無効にしている機能。
    - `outflank.device-game.v1` この端末で進行中の対局と、その前の対局。
    - `outflank.device-setup.v1` この端末での対局で前回選んだ条件。
    - `outflank.device-scores.v1` この端末での勝ち、引き分け、負けの数。リセット前の成績も、次の対局が終わるまで残ります。
    - `outflank.outbox.v1` この端末で終えた対局。サーバーの履歴に送信されるまで残ります。
    - `outflank.reviews.v2` 解析した直近20局と、エンジンの解析結果。
    - `outflank.reviews.v1` 以前のバージョンで解析した対局。
    - `outflank.own-reviews.v1` 対局後に解析を開いた直近50局で、自分がどちらの色だったか。
    - `outflank.analysis-undo.v1` 最後に変更した5件の検討と、それを元に戻すための操作履歴。
    - `outflank.import.v1` 最後に読み込んだ棋譜と検索条件。ファイルは「削除」を押すまで、ブラウザのIndexedDBに残ります。
    - `outflank.evaluation-bar.v1` 観戦中に評価値バーを表示するかどうか。
    - `outflank.mistakes.v1` 解析で自分のミスが見つかった局面と、その後に解けたかどうか。
    - `outflank.owners.v1` 最後に使った人。ログアウト後も、未送信の対局やミスの記録を本人のものとして残すために使います。
    - `outflank.signed-out.v1` ほかの端末からログアウトされた人。その人の対局画面で知らせるために使います。
    - `outflank.linked-rooms.v1` 「端末を変更」のリンクをここで開いたかどうか。
    - `outflank.progress.v1` 例題、問題、定石練習の進み具合と、保存した手順。アカウントがあればサーバーにも保存されます。ログアウト後もここに残りますが、ほかの人には表示されません。
    - `outflank.puzzles.v1` 以前のバージョンで解いた問題。
    - `outflank.explorer-source.v1` 定石データにどの対局を表示するか。
    - `outflank.coach-warns.v1` 大きなミスの前にコーチが警告するかどうか。
    - `outflank.clock.v1` 実物の盤で使う対局時計の時間。
    - `outflank.asked-to-keep.v1` これらの保持をブラウザに最後に求めた日時。

    @erase

    ## Cookie

    初めてオンラインで対局したとき、対局を終えたとき、またはログインしたときに、サーバーはランダムなトークンを含むCookieを設定します。サーバーはこれで、どの席や対局が誰のものかを見分けます。ページからは読み取れず、ログアウトすると削除されます。「端末を変更」のリンクを開くと、その対局だけに有効なCookieがもう1つ設定されます。

    ## オフライン用コピー

    ブラウザはサイトのファイルのコピーを、名前が`outflank:`で始まるキャッシュに保存します。利用者についての情報は含まれません。コンピューターが使うルール別のデータはそのルールで初めて打つときに、言語のデータはその言語を初めて使うときに追加されます。ブラウザの設定でこのサイトのデータを消去すると、このコピー、Cookie、上記の保存内容がすべて削除されます。

    @offline-copy

## board

board-name = 盤面
board-with-count = { $name }：黒{ $black }、白{ $white }
board-press-again = もう一度{ $square }を押すと打ちます。
board-flips-no-black = { $square }では石を返せません。自分の石で黒石を挟んでください。
board-flips-no-white = { $square }では石を返せません。自分の石で白石を挟んでください。
board-black = 黒
board-white = 白
board-empty = 空き
board-last-move = 直前の手
board-legal-move = 着手可能

## boot

boot-language-name = 日本語
boot-description = 友達やコンピューターとリバーシで対局。登録は不要です。
boot-preview-title = Outflankでリバーシ
boot-preview-description = ブラウザで対局も観戦も。登録は不要です。
boot-app-name = Outflank リバーシ
boot-app-short-name = リバーシ
boot-app-description = オンラインでもオフラインでも、友達やコンピューターとリバーシで対局できます。
boot-app-shortcut = この端末で対局
boot-loading = 読み込み中
boot-no-script = このサイトにはJavaScriptとWebAssemblyが必要です。
boot-failed = サイトを読み込めませんでした。接続を確認してください。
boot-try-again = 再試行
boot-too-old = ブラウザが古いため、このサイトの一部または全部が動作しません。Safari 16.4、Firefox 114、Chrome 108のいずれか、またはそれ以降が必要です。

## clock

clock-title = 対局時計
clock-near = 手前側
clock-far = 向こう側
clock-near-out-of-time = 手前側の時間切れです。
clock-far-out-of-time = 向こう側の時間切れです。
clock-tap-to-start = タップで相手の時計がスタート
clock-your-move = 手番です
clock-paused = 手番で一時停止中
clock-out-of-time = 時間切れ
clock-opponent-out-of-time = 相手の時間切れ
clock-waiting = 待機中
clock-may-sleep = 画面が消えないよう自動ロックをオフに
clock-moves = { $count }手
clock-pause = 停止
clock-resume = 再開
clock-reset = リセット
clock-reset-question = 時計をリセットしますか？
clock-reset-explanation = 双方の持ち時間が最初の状態に戻ります。
clock-undo = 戻す
clock-undo-reset = リセット前に戻す
clock-reset-undone = 時間を元に戻しました。
clock-set-from = 持ち時間の設定：{ $control }
clock-set = 持ち時間の設定
clock-presets = プリセット
clock-help = 着手やパスのたびに、自分の側をタップします。キーボードではスペースキーを押します。
clock-no-wake-lock = このブラウザでは画面をつけたままにできません。端末の自動ロックをオフにしてください。
clock-set-and-reset = 設定して時計をリセット

## course

course-rules-title = ルール
course-rules-summary = 挟み方、返し方、パス、盤の操作方法
course-strategy-title = 勝ち方の基本
course-strategy-summary = 序盤に多く取ると負ける理由と、目指すべき形
course-variants-title = 変則ルール
course-variants-summary = いろいろな盤と初期配置、石を減らす勝負
course-history-title = リバーシの歴史
course-history-summary = ビクトリア朝のイギリスから、解明されるまで
course-questions-title = よくある質問
course-questions-summary = 友達との対局、持ち時間、スコア、オフライン
course-stored-title = この端末に保存される情報
course-stored-summary = このサイトがブラウザに保存するものの一覧
course-grade-beginner = 入門
course-grade-easy = 初級
course-grade-medium = 中級
course-grade-hard = 上級
course-grade-expert = 超上級
course-first-move-task = 黒の初手は4か所あります。どれかに打ってみましょう。
course-first-move-right = 白石を1つ挟んで、黒に返しました。このまま両方の色を続けて打つこともできます。
course-three-lines-task = 黒番です。3方向の石を返す手を見つけましょう。
course-three-lines-right = 5石が返りました。c4の白石は黒石に挟まれた形ですが、白のままです。打った石からの直線上にないからです。
course-three-lines-wrong = その手では3方向に返りません。斜めも見てみましょう。
course-pass-task = 黒番です。白の打てる場所をなくす手を見つけましょう。
course-pass-right = 白は挟める石がないのでパスになり、黒が続けて打ちます。
course-pass-wrong = 白にはまだ打てる場所があります。
course-wipe-out-task = 8手まで進みました。黒の次の1手で終局させましょう。
course-wipe-out-right = 白石がなくなり、どちらも打てません。黒の13石に空きマス51を加えて、64–0です。
course-wipe-out-wrong = 白石がまだ残っています。
course-one-disc-task = 白は1石対59石で負けています。好きな順で白を打ってみましょう。黒は毎回パスになります。
course-mobility-task = 黒番です。白の打てる場所がいちばん少なくなる手を見つけましょう。
course-mobility-right = 返すのは1石だけで、白の打てる場所は2か所です。欲張ってf3に打つと4石返り、白は6か所に打てます。
course-mobility-wrong = その手では、白は5か所以上に打てます。返す石を減らしてみましょう。
course-corner-task = 黒番です。最後まで残る石を取る手を見つけましょう。
course-corner-right = 隅と、そこから2つの辺に切れ目なく続く石、合わせて7石はもう返されません。
course-corner-wrong = 隅を取るチャンスでした。
course-keep-corners-task = 黒の4つの手のうち3つは、すぐに隅を取られます。残りの1手を打ちましょう。
course-keep-corners-right = 白は隅に打てません。ほかの手は、b2とe5がX打ち、b6がC打ちでした。
course-keep-corners-wrong = その石の隣の隅を、白に取られてしまいます。
course-parity-task = 残りは3マス。黒が勝てる手は1つだけです。どこでしょう？
course-parity-right = 黒は先に1マスの空きを埋めます。白は2マスの空きに打つしかなく、そこでも黒が手止まりを打てます。最後まで打ってみましょう。
course-parity-wrong = これでは、双方最善なら白の勝ちです。それぞれの空きのマスを数えてみましょう。
course-six-task = 6×6で1局、両方の色を打ってみましょう。
course-anti-task = 石の少ないほうが勝ちです。黒が勝てる唯一の手を見つけましょう。
course-anti-right = ほかの2つの手より多く返しますが、最後は黒16石、白20石になります。通常のルールなら、これが唯一の負ける手です。
course-anti-wrong = これでは、最善を尽くしても黒の石のほうが多くなり、負けです。
course-open-task = 両方の色で中央を埋めます。黒の2石を隣り合わせにしてみましょう。
course-perfect-six-task = 残りは5マス。白が勝てる唯一の手を見つけましょう。
course-perfect-six-right = 最善の進行はf5、f6、e1、f1と続き、20–16で白が勝ちます。
course-perfect-six-wrong = これでは、双方最善なら黒の勝ちです。
course-last-discs-task = 白石は残りわずか。全滅する手が1つあります。それ以外の手を打ちましょう。
course-last-discs-right = 白はひとまず安全です。f5に打っていたら、黒のc5で全滅でした。
course-last-discs-wrong = 黒にc5と打たれると、白は全滅して終局です。
course-take-them-all-task = 白石は残り3つ。黒がすべて返せる手を見つけましょう。
course-take-them-all-right = 3石とも同じ斜めのライン上にありました。白は全滅し、64–0で黒の勝ちです。
course-take-them-all-wrong = 白石が残っているので、対局は続きます。3石すべてを通るラインを探しましょう。
course-tempted-task = { $color }番です。{ $square }に打ちたくなりますが、もっと良い手があります。
course-tempted-anti-task = 石の少ないほうが勝ちです。{ $color }は{ $square }に打ちたくなりますが、もっと良い手があります。
course-flipping-summary = 欲張った手が悪手になりやすい理由
course-mobility-summary = 自分の選択肢を残し、相手の選択肢を奪う
course-quiet-moves-summary = 相手に何も与えない手
course-walls-summary = 内側にとどまる
course-corners-summary = 取られる原因と、取るタイミング
course-edges-summary = 取っても安全な辺の形
course-spare-moves-summary = いつでも打てる手を残しておく
course-stable-discs-summary = 本当に自分のものといえる石
course-parity-summary = 手止まりを打つのはどちらか
course-order-summary = 同じ2手でも、順番で変わる
course-swindles-summary = 2マスの空きを両方とも打つ
course-anti-reversi-summary = 石の少ないほうが勝ちだと何が変わるか

## device

device-title = この端末で対局
device-you = あなた
device-computer = コンピューター
device-two-players = 2人で対局
device-drawing-opening = 開始局面を抽選中…
device-to-move = { $color }の番
device-your-turn = あなたの番
device-your-turn-title = ● あなたの番
device-checking = コーチが{ $square }を確認中…
device-thinking = コンピューターが思考中…
device-earlier-position = 前の局面を表示しています。
device-most-wins = { $variant }・多いほうが勝ち
device-fewest-wins = { $variant }・少ないほうが勝ち
device-undo = 待った
device-review = 解析
device-tap-over = 対局は終了しました。
device-tap-checking = コーチの確認が終わるまでお待ちください。
device-tap-held = 直前の手が保留中です。打ち直すか、そのまま続けてください。
device-tap-not-your-turn = 相手の番です。
device-tap-earlier = 前の局面を表示していました。現在の局面に戻ります。
device-about = この対局について
device-unstored = このブラウザには保存できないため、ページを閉じると対局は消えます。
device-practice = 指定局面からの対局なので、成績には入りません。
device-counted = もう一度終局すると、前の結果は新しい結果に置き換わります。
device-assisted = 補助あり：待ったかコーチを使いました。
device-saved = この端末での対局です。1手ごとに保存されます。
device-resign = 投了
device-color-resigns = { $color }が投了
device-resign-question = 投了しますか？
device-resign-explanation = 相手の勝ちになります。
device-hint = ヒント
device-suggests = コーチのおすすめは{ $square }です。
device-mark-suggested = コーチのおすすめ
device-warn-me = 大きなミスの前に警告する
device-are-you-sure = よろしいですか？
device-warning-announcement = よろしいですか？{ $warning }打ち直すか、そのまま続けてください。
device-mark-warned = コーチが警告した手
device-win-to-draw = 双方最善なら、{ $square }で勝ちが引き分けになります。
device-win-to-loss = 双方最善なら、{ $square }で勝ちが負けになります。
device-draw-to-loss = 双方最善なら、{ $square }で引き分けが負けになります。
device-costs = コーチの見立てでは、{ $square }は約{ $discs }石損です。
device-take-back = 打ち直す
device-play-on = 続ける
device-new-game = 新規対局
device-opponent = 対戦相手
device-computer-hint = この端末で思考します。オフラインでも可。
device-two-players-hint = この端末で交互に打ちます。
device-same-position = 同じ局面から
device-replaces = 進行中の対局と入れ替わります。あとで戻せます。
device-start = 対局開始
device-started = 新しい対局です。
device-started-as = 新しい対局です。あなたは{ $color }番です。
device-link-question = リンクの局面から対局しますか？
device-link-broken = このリンクからは対局できません。{ $why }。
device-link-over = このリンクからは対局できません。すでに終局しています。
device-set-aside = 前の対局は取ってあります。
device-bring-back = 元に戻す
device-last-game = 前の対局
device-brought-back = 前の対局に戻しました。
device-scores = 成績
device-no-scores = この端末で終えた対局がここに集計されます。
device-together = 対人
device-won = 勝ち
device-drawn = 引分
device-lost = 負け
device-assisted-wins = 補助あり{ $count }
device-reset-scores = 成績をリセット
device-reset-question = 成績をリセットしますか？
device-reset-explanation = この端末の集計が0に戻ります。履歴の対局は残ります。
device-reset = リセット
device-undo-reset = リセット前に戻す
device-scores-back = 成績を元に戻しました。

## explorer

explorer-title = 定石データ
explorer-usual-game-only = 定石データの対象は、標準の初期配置から始まる通常の8×8だけです。
explorer-source = 対象の棋譜
explorer-all = 全部
explorer-site = サイト
explorer-files = 棋譜集
explorer-mine = 自分
explorer-no-moves =
    { $games ->
        [0] この局面になった対局はありません。
       *[other] { NUMBER($games) }局がここで終わっています。
    }
explorer-move-column = 手
explorer-games-column = 局数
explorer-results-column = 勝率%
explorer-value-column = 評価値
explorer-shares = 黒勝ち{ $black }%、引き分け{ $draws }%、白勝ち{ $white }%
explorer-partial = ここまで進んだ局面では、この手順をたどった最近の対局だけを集計します。
explorer-examples = 対局例
explorer-score = { $black }–{ $white }
explorer-save-line = 練習用に保存
explorer-saved = 保存しました。「定石」で練習できます。
explorer-too-short-to-save = 先に2手以上打ってください。
explorer-find-in-file = 棋譜ファイルを検索

## export

export-open = 書き出し
export-title = 棋譜の書き出し
export-format = 形式
export-transcript = f5d6形式
export-ggf = GGF
export-pgn = PGN
export-preview = 書き出す内容
export-shortened = { $start }…
export-writing = 作成中…
export-failed = 棋譜を書き出せませんでした。ページを再読み込みして、もう一度お試しください。
export-count = { NUMBER($count) }局です。
export-too-long-to-copy = { NUMBER($count) }局はコピーするには多すぎます。ダウンロードしてください。
export-download = ダウンロード
export-copy = コピー
export-copied = コピーしました。

## failure

failure-foreign-origin = このサイトは、今開いているURLで使えるように設定されていません。運営者にお知らせください。
failure-body-too-large = 長すぎて送信できません。
failure-too-many-sockets = 同じネットワークから接続しているタブや端末が多すぎます。いくつか閉じてからお試しください。
failure-too-many-connections = 同じネットワークから接続しているタブや端末が多すぎます。いくつか閉じてからお試しください。
failure-too-many-requests = 同じネットワークからのアクセスが集中しています。{ $seconds }秒後にお試しください。
failure-sockets-full = サーバーが満員です。しばらくしてからお試しください。
failure-connections-full = サーバーが満員です。しばらくしてからお試しください。
failure-balanced-needs-standard-game = 互角スタートは、8×8の通常のリバーシでのみ選べます。
failure-room-unreadable = この対局を読み込めません。運営者にお知らせください。
failure-room-stopped = 対局が一時的に中断されました。もう一度お試しください。
failure-stale-move = 着手が届く前に局面が変わりました。
failure-email-too-long = メールアドレスが長すぎます。
failure-days-out-of-range = 通信対局の持ち時間は、1手{ $least }〜{ $most }日です。
failure-banned-with-contact = このサイトの利用を停止されています。異議がある場合は{ $contact }までご連絡ください。
failure-push-service-unknown = このブラウザには通知を送れません。サイトの運営者が許可すると送れるようになります。
failure-push-keys-invalid = このブラウザで通知を設定できませんでした。もう一度オンにしてください。

## findings

findings-the-best-move = 最善手
findings-wiped-out = { $played }のあと、{ $opponent }には{ $mover }を全滅させる手があります。
findings-missed-wipe-out = { $played }は相手を全滅させるチャンスを逃しています。{ $best }なら、{ $mover }は{ $opponent }の石をすべて取れました。
findings-early-x-square = { $played }は早すぎるX打ちです。隣の空いている隅{ $corner }を、いずれ{ $opponent }に取られます。
findings-early-c-square = { $played }は早すぎるC打ちです。隣の空いている隅{ $corner }を、いずれ{ $opponent }に取られます。
findings-gave-up-corner = { $played }は隅を渡す手です。{ $opponent }に{ $corner }を取られます。
findings-missed-corner = { $mover }は、隅{ $corner }を取るチャンスを逃しました。
findings-missed-a-corner = { $mover }は、隅を取るチャンスを逃しました。
findings-no-safe-moves = { $played }のあと、{ $mover }は安全な手が尽き、損な手を打つしかなくなります。
findings-lost-last-move = { $played }は、{ $count }マスの空きの手止まりを{ $opponent }に渡します。
findings-takes-corner = { $played }は隅を取る手です。石の少ないほうが勝ちなのに、隅の石は最後まで残ります。
findings-stuck-with-corner = { $played }のあと、{ $mover }は隅{ $corner }を取らされます。石の少ないほうが勝ちなのに、隅の石は最後まで残ります。
findings-flipped-too-many = { $played }は{ $now }石も返し、取りすぎです。{ $best }なら{ $instead }石で済みます。
findings-grew-frontier = { $played }では、挟まれやすい{ $mover }の外側の石が{ $now }石になります。{ $best }なら{ $instead }石です。
findings-built-wall = { $played }は{ $now }石の壁を作り、{ $opponent }に利用されます。{ $best }なら壁は最長でも{ $instead }石です。
findings-broke-wall = { $played }は{ $opponent }の壁を破り、{ $opponent }の打てる場所が{ $now }か所になります。{ $best }なら{ $instead }か所です。
findings-missed-quiet-move = { $played }は中割りを逃しています。返す石に接する空きマス（開放度）は{ $now }で、{ $best }なら{ $instead }です。
findings-left-few-moves =
    { $now ->
        [0] { $played }に相手が応じると、{ $mover }は打てる場所がなくなります。{ $best }なら{ $instead }か所あります。
        [1] { $played }に相手が応じると、{ $mover }の打てる場所は1か所だけです。{ $best }なら{ $instead }か所あります。
       *[other] { $played }に相手が応じると、{ $mover }の打てる場所は{ $now }か所です。{ $best }なら{ $instead }か所あります。
    }
findings-gave-many-moves =
    { $instead ->
        [0] { $played }では、{ $opponent }の打てる場所が{ $now }か所になります。{ $best }ならパスに追い込めます。
       *[other] { $played }では、{ $opponent }の打てる場所が{ $now }か所になります。{ $best }なら{ $instead }か所だけです。
    }
findings-left-few-moves-later =
    { $now ->
        [0] { $played }のあと2回目の手番で、{ $mover }は打てる場所がなくなります。{ $best }なら{ $instead }か所あります。
        [1] { $played }のあと2回目の手番で、{ $mover }の打てる場所は1か所だけです。{ $best }なら{ $instead }か所あります。
       *[other] { $played }のあと2回目の手番で、{ $mover }の打てる場所は{ $now }か所です。{ $best }なら{ $instead }か所あります。
    }
findings-gave-many-moves-later = { $played }のあと、{ $opponent }は2回目の手番で{ $now }か所に打てます。{ $best }なら{ $instead }か所です。
findings-spent-spare-move =
    { $now ->
        [0] { $played }は取っておける余裕手でした。相手が応じると、{ $mover }の安全な手はなくなります。{ $best }なら{ $instead }か所残ります。
       *[other] { $played }は取っておける余裕手でした。相手が応じると、{ $mover }の安全な手は{ $now }か所です。{ $best }なら{ $instead }か所残ります。
    }
findings-bad-edge = { $played }は辺を悪い形にします。{ $count }石の並びが片方の空いた隅にだけ接していて、{ $opponent }に攻められます。
findings-allowed-wedge = { $played }に打つと、辺の{ $mover }石の間の{ $square }に、{ $opponent }が割り込めます。
findings-gave-stable-discs = { $played }のあと、{ $opponent }の確定石はまもなく{ $now }石になります。{ $best }なら{ $instead }石です。
findings-missed-stable-discs = { $best }なら、{ $mover }の確定石は{ $instead }石になりました。{ $played }では{ $now }石です。
findings-took-stable-discs = { $played }のあと、{ $mover }はまもなく確定石を{ $now }石抱えることになります。{ $best }なら{ $instead }石です。
findings-wrong-order = { $played }は手順前後です。先に{ $best }、あとで{ $played }と打てば、{ $mover }の最終石数は{ $now }石ではなく{ $instead }石でした。
findings-allowed-swindle = { $played }は連打を許します。2マスの空きの2マス目に{ $mover }が打てず、{ $opponent }に両方とも打たれます。
findings-missed-swindle = { $played }は連打を逃しています。{ $best }なら、2マスの空きの2マス目に{ $opponent }が打てず、{ $mover }が両方とも打てました。
findings-exact-draw = 双方最善で引き分け
findings-exact-win = 双方最善で{ $leader }の{ $discs }石勝ち
findings-about-level = ほぼ互角
findings-estimated-lead = { $leader }が約{ $discs }石優勢
findings-theme-flipping = 返す石の数
findings-theme-mobility = 着手可能数
findings-theme-quiet-moves = 中割り
findings-theme-walls = 外側の石と壁
findings-theme-corners = 隅
findings-theme-edges = 辺と割り込み
findings-theme-spare-moves = 余裕手
findings-theme-stable-discs = 確定石
findings-theme-parity = 偶数理論
findings-theme-order = 手順
findings-theme-swindles = 連打
findings-theme-anti-reversi = アンチリバーシ

## game

game-list-separator = 、
game-facts-separator = ・
game-sentence-separator = { "" }
game-black = 黒
game-white = 白
game-level-easy = 初級
game-level-normal = 中級
game-level-hard = 上級
game-level-expert = 最強
game-computer = コンピューター
game-computer-at = コンピューター（{ $level }）
game-reversi = リバーシ
game-anti-reversi = アンチリバーシ
game-anti = アンチ
game-variant = { $game }{ $size }
game-variant-open = { $game }{ $size }（自由配置）
game-variant-balanced = { $game }{ $size }（互角スタート）
game-no-clock = 時間無制限
game-clock-in-seconds = { $seconds }秒+{ $increment }
game-days-a-move = 1手{ $days }日
game-days-left = { $days }日{ $hours }時間
game-hours-left = { $hours }時間{ $minutes }分
game-minutes-left = { $minutes }分
game-under-a-minute = 1分未満
game-casual = フリー
game-rated = レート戦
game-private = 非公開
game-aborted = 対局中止
game-draw = 引き分け
game-you-won = 勝ちました
game-you-lost = 負けました
game-color-won = { $color }の勝ち
game-resigned = { $color }の投了
game-timeout = { $color }の時間切れ
game-abandoned = { $color }の退出
game-both-left = 両者が退出
game-agreed = 両者の合意
game-nobody-wins = 勝敗なし
game-no-first-move = { $color }が初手を打たず
game-was-away = { $color }が不在
game-called-off = { $color }が中止
game-stopped-by-organiser = 主催者が中止
game-decided-by-organiser = 主催者の裁定
game-finished-by-computer = 途中からコンピューターが代打ち
game-played-by-computer = コンピューターが代打ち
game-result-announcement = { $verdict }。{ $ending }。
game-empties-to-winner = 空きマスは勝者に加算されます。
game-empties-shared = 空きマスは半分ずつ分けます。
game-date-locale = ja
game-just-now = たった今
game-minutes-ago = { $minutes }分前
game-hours-ago = { $hours }時間前
game-online = オンライン
game-offline = オフライン
game-is-offline = 未接続
game-is-to-move = 手番
game-discs = 石
game-moves = 棋譜
game-pass = パス
game-first-position = 最初の局面
game-previous-move = 前の手
game-next-move = 次の手
game-latest-position = 最新の局面
game-starting-position = 開始局面です。
game-placed = { $color }、{ $square }。
game-placed-flipping = { $color }、{ $square }。{ $flipped }を返しました。
game-passes = { $color }は打てないため、パスです。
game-you-pass = 打てる場所がないため、パスです。
game-opponent-passes = { $color }はパスです。続けて打ってください。
game-trying = { $square }を試しています。
game-taken-back = 手を戻しました。{ $standing }
game-standing = 黒{ $black }、白{ $white }。
game-standing-your-turn = 黒{ $black }、白{ $white }。あなたの番です。打てる場所は{ $moves }。
game-standing-to-move = 黒{ $black }、白{ $white }。{ $color }の番です。
game-evaluation = 評価値
game-no-evaluation = 評価値はまだありません
game-variant-label = ルール
game-size = 盤
game-size-six = 32手で決まる短期決戦。
game-size-eight = おなじみの盤。
game-size-ten = 隅が遠い長期戦。
game-goal = 勝利条件
game-goal-most = 多いほう
game-goal-most-hint = 最後に石の多いほうが勝ち。
game-goal-fewest-hint = 打ち方は同じで、少ないほうが勝ち。
game-start = 初期配置
game-start-standard = 標準
game-start-open = 自由
game-start-balanced = 互角
game-start-standard-hint = 中央に4石を互い違いに置きます。
game-start-open-hint = 中央の4石を自分たちで置きます。
game-start-balanced-hint = 8×8でランダムに8手進めた互角の局面。
game-level = レベル
game-level-easy-hint = ミスもします。初めての方に。
game-level-normal-hint = 数手先まで読みます。
game-level-hard-hint = 取りすぎをとがめ、終盤は読み切ります。
game-level-expert-hint = 手加減なし。負けて当然です。
game-your-color = 自分の色（黒が先手）
game-random = おまかせ
game-minutes-each = 持ち時間（分）
game-seconds-a-move = 1手の加算（秒）
game-opening = 定石：{ $name }

## home

home-title = リバーシで遊ぼう
home-lead = 挟んで返して、最後に多ければ勝ち。登録不要。
home-friend = 友達と対局
home-friend-line = リンクを送って、どの端末でも
home-computer = CPUと対局
home-computer-line = やさしい初級から最強まで
home-challenge-line = 最近の相手や、名前で探した人に
home-device = この端末で対局
home-device-line = 1人でも2人でも、オフラインでも
home-create-link = リンクを作成
home-start = 対局開始
home-private = 非公開（リンクを知る人のみ）
home-stand-in = 相手が来なければコンピューター戦
home-stand-in-level = コンピューターのレベル
home-device-instead = この端末で対局する
home-clock = 持ち時間
home-clock-none = なし
home-clock-other = その他
home-clock-days = 日数
home-days-a-move = 1手の日数
home-clock-days-hint = 1手ごとの期限内なら、いつ打ってもかまいません。
home-clock-hint = 持ち時間（分）+1手ごとの加算（秒）。
home-no-clock-hint = 時間無制限。途中で離れても戻れます。
home-no-clock-with-stranger = 時間無制限。離れると相手は勝ちを申請できます。
home-play = 対局
home-puzzle = 今日の問題
home-your-games = 自分の対局
home-waiting = 相手を待っています
home-your-turn = あなたの番
home-your-turn-within = あなたの番・残り{ $time }
home-their-turn = 相手の番
home-computer-finishing = コンピューターが代打ち中
home-against = vs { $name }
home-dismiss = 閉じる
home-linked-as = この端末は、リンクにより{ $name }として対局します。
home-linked-profile = プロフィールと履歴
home-two-players = 2人で対局
home-unsent = 送信待ち
home-unsent-explanation = この{ $count }局は、サーバーにつながると履歴に追加されます。
home-live-games = 進行中の対局
home-no-live-games = 進行中の公開対局はありません。対局を始めると、ここに表示されます。
home-lists-cut-off = サーバーにつながりません。接続が戻ると一覧を更新します。
home-activity = 最近の対局
home-no-activity = 終了した公開対局はまだありません。
home-masked = メールアドレスとIPアドレスは伏せ字です。非表示にもできます。
home-privacy = プライバシー

## import

import-title = 棋譜の読み込み
import-introduction = 各サイトの棋譜の文字列、このサイトのリンク、GGF、SGF、PGN、JSON、CSV、OBF、WTHORのファイルを読み込めます。
import-paste = 棋譜や局面を貼り付け
import-paste-example = f5d6c3d3c4…
import-choose-file = ファイルを選択
import-or-drop = またはドロップ
import-variant = ファイルにルールの指定がない場合
import-detect-size = 自動
import-pasted-text = 貼り付けた内容
import-stays-here = ファイルは送信されません。
import-reading = 読み込み中…
import-cancelled = 読み込みを中止しました。
import-read-again = 再読み込み
import-reader-failed = 読み込めません。接続を確認してください。
import-keeping = この端末に保存中…
import-kept = この端末に保存済み。
import-not-kept = 保存できません。ページの再読み込みで消えます。
import-superseded = 未保存：別のタブに新しい棋譜があります。
import-forget = 削除
import-forgotten = 端末から削除しました。
import-undo = 戻す
import-previous = 前回の棋譜
import-in-file = { $file }：{ $message }
import-not-opened = 開けませんでした。
import-no-longer-kept = このブラウザにはもう残っていません。もう一度選んでください。
import-only-names = 名前を読み込みました。次に棋譜（.wtbファイル）を選んでください。
import-unknown-link = このサイトに、そのURLの対局はありません。ほかのサイトの対局なら、そちらで棋譜を書き出してください。
import-reader-stopped = 検索が停止しました。ページを再読み込みしてください。
import-other-messages = ほか{ $count }件
import-more-messages = ほかに{ $count }件あります。
import-games-found = 見つかった対局
import-count = { NUMBER($count) }局
import-count-matching = { NUMBER($count) }局中{ NUMBER($matching) }局
import-recorded-score = 記録上は{ $black }–{ $white }
import-count-found = { NUMBER($count) }局見つかりました。
import-export-all = 全{ NUMBER($count) }局を書き出す
import-export-matching = 該当{ NUMBER($count) }局を書き出す
import-last-position = 最終局面
import-analyse = 検討
import-replay = 再生
import-review = 解析
import-search = 対局を検索
import-search-hint = 対局者、年、定石、手順で検索
import-no-match = 該当する対局はありません。
import-show-more = もっと見る（全{ NUMBER($count) }局）

## lessons

lessons-title = リバーシ講座
lessons-lead = 盤で試しながら学べる、短い講座です。
lessons-themes = テーマ別に学ぶ
lessons-more = もっと知る
lessons-done-of = { $done }/{ $all }
lessons-exercises-done = この講座で解いた例題：{ $all }問中{ $done }問
lessons-puzzles = この講座の問題
lessons-navigation = 講座
lessons-all = 講座一覧
lessons-next = 次へ：{ $title }
lessons-right = 正解です。
lessons-wrong = 不正解です。
lessons-mark-highlighted = 注目のマス
lessons-mark-wrong = 不正解の手
lessons-try-another = 別のマスを試しましょう。
lessons-standing =
    { $color }の番
    黒{ $black }、白{ $white }
lessons-result = { $verdict } { $score }
lessons-start-again = 最初から
lessons-danger-squares = XとCのマス
lessons-danger-caption = X：{ $x }。C：{ $c }。
lessons-erase-all = すべて消去
lessons-erase-question = 保存内容を消去しますか？
lessons-erase-explanation = この端末の設定、成績、学習記録と、対局中や未送信の対局が消えます。ページを離れるまでは元に戻せますが、読み込んだファイルは選び直す必要があります。
lessons-erase = 消去
lessons-erased = 消去しました。
lessons-undo-erase = 消去を取り消す
lessons-restored-in-part = 読み込んだファイルと、新しい内容で上書きされたものを除いて、元に戻しました。
lessons-restored = 読み込んだファイルを除いて、すべて元に戻しました。

## lobby

lobby-online = { $count }人が接続中
lobby-play-anyone = 誰かと対局
lobby-seek-clock = { $clock }で相手を募集
lobby-custom = カスタム
lobby-custom-title = 対局の募集
lobby-find-opponent = 相手を募集
lobby-waiting = 募集中の対局
lobby-nobody-waits = 募集はありません。上の持ち時間をタップすると、ここに自分の募集が表示されます。
lobby-nobody-else-waits = ほかに募集はありません。相手が来るまで、ほかのページを見ていてもかまいません。
lobby-show-all = 全{ $count }件を表示
lobby-show-fewer = 折りたたむ
lobby-seeks-cut-off = 接続が戻ると一覧を更新します。
lobby-rated-needs-account = レート戦にはアカウントが必要です。
lobby-bots-do-not-seek = ボットの対局は挑戦からのみです。
lobby-tray = 募集と挑戦
lobby-tray-missing = 募集と挑戦を見るには再読み込みしてください。
lobby-more = +{ $count }
lobby-looking = 相手を募集中
lobby-play-computer = コンピューター戦
lobby-lapsed = 募集は終了しました
lobby-lapsed-why = 接続が切れました
lobby-look-again = 再募集
lobby-stopped-for-game = 対局が決まったため、募集を終了しました。
lobby-game-begun = 対局が始まりました
lobby-in-a-game = 対局中です
lobby-versus = vs { $name }
lobby-finish-first = 先にこの対局を終えてください。
lobby-accept-later = 今の対局が終わると受けられます。
lobby-go-to-game = 対局へ
lobby-challenges-you = { $name }からの挑戦
lobby-waiting-for = { $name }の返事待ち
lobby-declined = { $name }が辞退
lobby-challenge = 挑戦する
lobby-challenge-named = { $name }に挑戦
lobby-challenge-title = 相手を選んで挑戦
lobby-search-by-name = 名前で検索
lobby-recent-opponents = 最近の対戦相手
lobby-no-opponents = 対局した相手がここに表示されます。
lobby-found = 該当するプレイヤー
lobby-nobody-found = その名前のアカウントはありません。
lobby-against = { $name }との対局
lobby-private = 非公開（一覧に載せない）
lobby-send-challenge = 挑戦を送る
lobby-challenge-sent = 挑戦を送りました。
lobby-push = この端末に通知
lobby-push-hint = 手番、挑戦、友達の参加をお知らせします。
lobby-push-pending = 通知を設定中…
lobby-push-not-allowed = ブラウザの確認が表示されたら、通知を許可してください。
lobby-push-blocked = 通知がブロックされています。ブラウザのサイト設定で許可できます。
lobby-push-needs-https = 通知には安全な接続（https）が必要ですが、このサイトは対応していません。
lobby-push-missing = このブラウザは通知に対応していません。iPhoneでは、先にサイトをホーム画面に追加してください。
lobby-push-failed = ブラウザで通知を設定できませんでした。あとでもう一度お試しください。
lobby-push-ended = この端末への通知が停止しました。アカウント設定から再開できます。

## mail

mail-reset-subject = 【{ $site }】パスワードの再設定
mail-reset-body =
    { $site }の新しいパスワードを設定するには、次のリンクを開いてください。

    { $link }

    リンクは1時間以内に1回だけ使えます。お心当たりがない場合は、このメールを無視してください。
    パスワードは変更されません。

mail-verify-subject = 【{ $site }】メールアドレスの確認
mail-verify-body =
    このアドレスを{ $site }のアカウントで使うには、次のリンクを開いてください。

    { $link }

    リンクの有効期限は24時間です。お心当たりがない場合は、このメールを無視してください。

mail-changed-subject = 【{ $site }】メールアドレスが変更されました
mail-changed-body =
    { $site }のアカウントのメールアドレスが「{ $address }」に変更されました。今後、このアドレスにメールは届きません。

    お心当たりがない場合は、サイトの運営者にご連絡ください。

mail-notice-subject = 【{ $site }】{ $title }
mail-notice-body =
    { $notice }

    { $link }

    このメールは、{ $site }で手番や挑戦の通知を希望された方にお送りしています。配信を停止するには、次のリンクを開いてください。
    { $unsubscribe }

## moderation

moderation-title = モデレーション
moderation-refused = モデレーター専用
moderation-refused-explanation = このページはモデレーター専用です。モデレーターの方はログインしてください。
moderation-reports = 通報
moderation-players = 利用者
moderation-log = ログ
moderation-no-reports = 未対応の通報はありません。
moderation-open-reports =
    { $count ->
        [1] 未対応の通報が1件あります。
       *[other] 未対応の通報が{ $count }件あります（古い順）。
    }
moderation-oldest-of = { $count }件のうち、古い順に{ $shown }件を表示しています。対応を終えると続きが表示されます。
moderation-for-abuse = 暴言
moderation-for-cheating = 不正
moderation-for-name = 名前
moderation-for-other = その他
moderation-reported-by = 通報者：{ $name }・{ $when }
moderation-reported-by-deleted = 通報者：退会したプレイヤー・{ $when }
moderation-name-when-reported = 通報時の名前：{ $name }
moderation-chat = チャット
moderation-reported-line = 通報対象
moderation-moves = { $count }手
moderation-played-side = 通報されたプレイヤーは{ $color }番でした。
moderation-was-watching = 通報されたプレイヤーは観戦者でした。
moderation-replay = 再生
moderation-room = 対局室
moderation-name-or-id = 名前またはID
moderation-find = 検索
moderation-find-hint = 名前で検索できるのは、プロフィールを公開しているアカウントです。IDかプロフィールのリンクなら誰でも検索できます。ゲストの場合は、名前の横にある3つの点を押してください。
moderation-nobody-found = 見つかりませんでした。利用停止中のプレイヤーはログに載っています。
moderation-id = ID：{ $id }
moderation-here-since = { $date }から利用
moderation-is-moderator = モデレーターです。処分できるのはサイトの運営者だけです。
moderation-is-banned = 利用停止中
moderation-silenced-until = { $date }まで発言禁止
moderation-earlier-acts = 過去の対応
moderation-reason = ログに残す理由（任意）
moderation-rename = 名前変更
moderation-rename-explanation = 本人は新しい名前を30日間変更できません。
moderation-new-name = 新しい名前
moderation-name-made-up = 空欄なら自動で付けます
moderation-renamed = 名前を{ $name }に変更しました。
moderation-silence = 発言禁止
moderation-silence-explanation = 対局はできますが、チャットと名前の変更ができなくなります。
moderation-how-long = 期間
moderation-a-day = 1日
moderation-a-week = 1週間
moderation-a-month = 30日
moderation-a-year = 1年
moderation-silenced = { $name }を発言禁止にしました。
moderation-unsilence = 禁止を解除
moderation-unsilence-explanation = すぐにチャットができるようになります。
moderation-unsilenced = { $name }の発言禁止を解除しました。
moderation-ban = 利用停止
moderation-ban-explanation = すぐに利用できなくなり、進行中の対局は負けになります。
moderation-give-back = レートを返還
moderation-give-back-hint = 不正があった場合に使います。過去90日間にこのプレイヤーに負けて失ったレートを、全員に返還します。利用停止を解除しても、返還は取り消されません。
moderation-banned = { $name }を利用停止にしました。
moderation-unban = 停止を解除
moderation-unban-explanation = すぐにログインと対局ができるようになります。
moderation-unbanned = { $name }の利用停止を解除しました。
moderation-close = 対応を完了
moderation-close-explanation = 通報と証拠は一覧から外れ、元には戻せません。完了にしても、プレイヤーへの処分は行われません。
moderation-closed = 通報への対応を完了しました。
moderation-no-acts = まだ記録はありません。
moderation-act-rename = 名前を変更
moderation-act-silence = 発言禁止
moderation-act-unsilence = 発言禁止を解除
moderation-act-ban = 利用停止
moderation-act-unban = 利用停止を解除
moderation-act-close = 通報の対応完了
moderation-act-grant = モデレーターに任命
moderation-act-revoke = モデレーターを解任
moderation-act-unknown = 表示できない操作です。再読み込みしてください
moderation-days = { $count }日間
moderation-points-given-back = レート返還あり
moderation-former-name = 旧名：{ $name }
moderation-by-moderator = 担当：{ $name }・{ $when }
moderation-by-operator = 担当：サイトの運営者・{ $when }
moderation-by-deleted = 担当：退会したモデレーター・{ $when }

## notation

notation-format-transcript = f5d6形式
notation-format-link = リンク
notation-export-transcript = f5d6形式
notation-unknown-export = 形式はtranscript、ggf、pgnのいずれかにしてください
notation-at-game-and-line = { $game }局目、{ $line }行目：{ $problem }
notation-at-game = { $game }局目：{ $problem }
notation-at-line = { $line }行目：{ $problem }
notation-too-large = ファイルが上限の{ $mebibytes }MiBを超えています
notation-too-many-games = ファイルの対局数が上限の{ $limit }局を超えています
notation-empty = ファイルが空です
notation-no-games = 着手が見つかりません。f5d6c3のような棋譜か、GGF、SGF、PGN、JSON、OBF、WTHORのファイルが必要です
notation-cut-short = ファイルが途中で切れています：{ $detail }
notation-is-zip = zipファイルかオフィス文書です。展開するか、テキストまたはCSVで保存してください
notation-is-office-document = オフィス文書です。テキストまたはCSVで保存してください
notation-is-rich-text = リッチテキスト文書です。プレーンテキストで保存してください
notation-is-gzip = gzipファイルです。先に展開してください
notation-is-bzip2 = bzip2ファイルです。先に展開してください
notation-is-pdf = PDFファイルです。棋譜をテキストとしてコピーしてください
notation-is-picture = 画像ファイルです。テキストの棋譜が必要です
notation-is-chess = リバーシではなく、チェスの棋譜です
notation-likely-domain = jp
notation-not-text = テキストでもWTHORファイルでもありません
notation-zero-bytes = NULバイトを含むため、テキストでもWTHORファイルでもありません。BOMなしのUTF-16なら、UTF-8で保存してください
notation-unclear-encoding = ファイルがUTF-8ではなく、文字コードを判別できません。UTF-8で保存してください
notation-half-character = UTF-16のテキストが文字の途中で終わっています
notation-guessed-encoding =
    { $encoding ->
        [windows-1252] UTF-8ではないため、Windows-1252として読み込みました。名前が正しいか確認してください。
        [Shift_JIS] UTF-8ではないため、Shift JISとして読み込みました。名前が正しいか確認してください。
       *[other] UTF-8ではないため、{ $encoding }として読み込みました。名前が正しいか確認してください。
    }
notation-damaged-characters = 一部が文字化けしています。名前が正しいか確認してください。
notation-illegal-move = { $number }手目（{ $square }）は打てません：{ $reason }
notation-illegal-move-on-board = { $number }手目（{ $square }）は{ $side }×{ $side }の盤では打てません：{ $reason }
notation-needless-pass = { $number }手目がパスになっていますが、{ $color }には打てる場所があります
notation-wrong-side = { $number }手目（{ $square }）が{ $named }の手になっていますが、{ $turn }の番です
notation-not-a-move = { $number }手目（{ $text }）は、f5のような座標でもパスでもありません
notation-doubtful-square = { $square }が{ $number }手目なのか、コメントの一部なのか判別できません。その前の語句を削除するか、コメントを波かっこで囲んでください
notation-other-moves = 棋譜のほかにも、続きかもしれない手（{ $moves }）があります。棋譜につなげるか、削除してください
notation-unclosed-comment = ここで始まるコメントか変化が閉じられていません
notation-no-side-to-move = 局面に手番の指定がありません。後ろにXかOを付けてください
notation-scored-move-illegal = { $square }に評価値がありますが、{ $turn }はそこに打てません
notation-bad-move-score = { $entry }は、g8:+18のような着手と評価値の形式ではありません
notation-mirrored-start = 黒がd4とe5にある左右反転の初期配置に合う棋譜なので、その配置で読み込みました。
notation-guessed-board =
    { $boards-that-fit ->
        [1] 着手から、{ $side }×{ $side }の盤で始まる対局と判断しました。
       *[other] 着手から、{ $side }×{ $side }の盤で始まる対局と判断しましたが、別の盤にも当てはまります。
    }
notation-guessed-empty-board =
    { $boards-that-fit ->
        [1] 着手から、{ $side }×{ $side }の空の盤で始まる対局と判断しました。
       *[other] 着手から、{ $side }×{ $side }の空の盤で始まる対局と判断しましたが、別の盤にも当てはまります。
    }
notation-line-could-continue = { $line }行目は別の対局として読み込みましたが、この対局の続きかもしれません。
notation-line-illegal-here = { $line }行目はこの対局では打てないため、別の対局として読み込みました。
notation-line-could-start = { $line }行目はこの対局の一部として読み込みましたが、別の対局の始まりかもしれません。
notation-numbers-jump = 手の番号が{ $from }から{ $to }に飛んでいます。
notation-main-line-only = 本筋だけを読み込み、変化は省きました。
notation-ambiguous-date = 日付（{ $date }）は月と日の順序を判別できないため、そのまま残しました。
notation-unclear-date = 日付（{ $date }）を特定できないため、そのまま残しました。
notation-text-says-fewest = 石の少ないほうが勝ちと記載されています。
notation-text-says-resigned = { $loser }が投了したと記載されています。
notation-skipped-prose =
    { $count ->
        [1] { $lines }行目で、着手ではない語句を読み飛ばしました。
       *[other]
            { $more ->
                [0] { $lines }行目で、着手ではない語句を読み飛ばしました。
               *[other] { $lines }行目とほか{ $more }行で、着手ではない語句を読み飛ばしました。
            }
    }
notation-skipped-squares =
    { $count ->
        [1] { $lines }行目で、文中の座標を着手とみなさずに読み飛ばしました。
       *[other]
            { $more ->
                [0] { $lines }行目で、文中の座標を着手とみなさずに読み飛ばしました。
               *[other] { $lines }行目とほか{ $more }行で、文中の座標を着手とみなさずに読み飛ばしました。
            }
    }
notation-skipped-comments =
    { $count ->
        [1] { $lines }行目で、コメントと変化を読み飛ばしました。
       *[other]
            { $more ->
                [0] { $lines }行目で、コメントと変化を読み飛ばしました。
               *[other] { $lines }行目とほか{ $more }行で、コメントと変化を読み飛ばしました。
            }
    }
notation-skipped-diagrams =
    { $count ->
        [1] { $lines }行目で、手番の指定がない盤面図を読み飛ばしました。
       *[other]
            { $more ->
                [0] { $lines }行目で、手番の指定がない盤面図を読み飛ばしました。
               *[other] { $lines }行目とほか{ $more }行で、手番の指定がない盤面図を読み飛ばしました。
            }
    }
notation-result-not-understood = 結果（{ $text }）を読み取れませんでした。
notation-other-score = 記載された結果は{ $score }ですが、棋譜どおりに打つと{ $played }になります。
notation-other-margin = 記載された結果は黒の{ $margin }ですが、棋譜どおりに打つと{ $played }になります。
notation-other-winner = 記載された結果は{ $winner }の勝ちですが、棋譜どおりに打つと{ $played }になります。
notation-other-draw = 記載された結果は引き分けですが、棋譜どおりに打つと{ $played }になります。
notation-early-score = 記載された結果は{ $score }ですが、棋譜は途中で終わっています。
notation-early-margin = 記載された結果は黒の{ $margin }ですが、棋譜は途中で終わっています。
notation-early-winner = 記載された結果は{ $winner }の勝ちですが、棋譜は途中で終わっています。
notation-early-draw = 記載された結果は引き分けですが、棋譜は途中で終わっています。
notation-ggf-unclosed-game = GGFの対局を閉じる「;)」がありません
notation-sgf-unclosed-game = SGFの対局を閉じる「)」がありません
notation-moves-after-closing = 対局を閉じる「)」の後ろに着手があります
notation-unclosed-property = プロパティ「{ $name }[」を閉じる「]」がありません
notation-expected-property = { $found }の前に、B[f5]のようなプロパティか、対局の終わりが必要です
notation-too-many-properties = 1局のプロパティが{ $limit }個を超えています
notation-ggf-other-game = リバーシ以外のゲームです：GM[{ $game }]
notation-ggf-sizes-differ = TYとBOで盤のサイズが異なります
notation-ggf-bad-board = BOには、{ $side }文字（*、O、-）の行が{ $side }行と、その後ろに手番の*かOが必要です
notation-ggf-bad-square = { $name }[{ $value }]は座標ではありません
notation-ggf-annotations-dropped = 1手ごとの評価値と消費時間は読み込みません。
notation-properties-dropped = 次のプロパティは読み込みません：{ $names }。
notation-pgn-bad-tag = PGNのタグには、[Black "Ann"]のように引用符と角かっこが必要です
notation-pgn-bad-fen = FENタグには、p、P、数字からなる行が6、8、10行のいずれかと、その後ろに手番のbかwが必要です
notation-pgn-too-many-tags = 1局のタグが{ $limit }個を超えています
notation-pgn-unknown-variant = { $word }というルールには対応していません
notation-json-invalid = この位置のJSONが正しくないため、どの座標が着手か判別できません
notation-json-unclosed = JSONが値の途中で終わっています
notation-json-two-lists = { $first }と{ $second }のどちらが棋譜か判別できません。正しいほうの名前を"moves"に変えてください
notation-json-read-as-text = { $line }行目から始まるJSONが正しくないため、通常のテキストとして読み込みました。
notation-json-game-without-moves = 着手のない対局を読み飛ばしました。
notation-link-bad-value = リンクの{ $name }に{ $value }は指定できません
notation-wthor-lists-names = このWTHORファイルは名前の一覧です。棋譜は.wtbファイルに入っています
notation-wthor-solitaires = このWTHORファイルは対局ではなく、終盤問題のファイルです
notation-wthor-other-board = このWTHORファイルは8×8の盤のものではありません
notation-wthor-too-short = ヘッダーには{ $promised }局とありますが、実際は{ $held }局です
notation-wthor-names-too-short = ヘッダーにある{ $promised }件の名前の一部が欠けています
notation-wthor-too-long = ファイルが本来より長くなっています。ヘッダーには{ $promised }局とありますが、実際は{ $held }局です。
notation-wthor-names-missing = 対局者は番号で表示されます。名前はWTHOR.JOUに入っています。
notation-wthor-player = 対局者{ $number }
notation-wthor-tournament = 大会{ $number }
notation-loss-move-scores = 局面の各候補手の評価値は省かれます。
notation-loss-transcript-no-moves = f5d6形式では、着手のない対局は空行になります。
notation-loss-transcript-start = 棋譜が短いため、f5d6形式では盤のサイズと初期配置を判別できません。
notation-loss-transcript-goal = f5d6形式には、石の少ないほうが勝ちであることを記録できません。GGFとPGNなら記録できます。
notation-loss-transcript-balanced = f5d6形式には、最初の数手が互角スタートであることを記録できません。PGNなら記録できます。
notation-loss-transcript-result = f5d6形式には、途中で終わった対局の結果を記録できません。GGFとPGNなら記録できます。
notation-loss-transcript-names = f5d6形式には、名前、日付、大会名は含まれません。
notation-loss-ggf-balanced = GGFには、最初の数手が互角スタートであることを記録できません。PGNなら記録できます。
notation-loss-ggf-open = NBoardは、自由配置のGGFを読み込めません。
notation-loss-ggf-tags = GGFには、回戦などのタグや、数値以外のレートや持ち時間を記録できません。PGNなら記録できます。
notation-loss-ggf-abandoned = GGFには退出による終局を記録できないため、投了として書き出します。
notation-loss-ggf-aborted = GGFには対局の中止を記録できないため、結果なしになります。

## notice

notice-your-turn-title = あなたの番です
notice-your-turn = { $opponent }との対局で、手番が回ってきました。
notice-low-time-title = 残り時間がわずかです
notice-low-time = { $opponent }との対局は、着手の期限まであと約{ $hours }時間です。
notice-joined-title = 対局が始まりました
notice-joined = { $opponent }が対局に参加しました。
notice-game-over-title = 対局が終わりました
notice-game-over = { $opponent }との対局が終了しました。
notice-challenge-title = 挑戦が届きました
notice-challenge = { $challenger }から対局の申し込みがありました。

## opening

opening-perpendicular = 縦取り
opening-tiger = 虎
opening-aubrey = イエス流
opening-aubrey-feldborg-continuation = イエス流・フェルドボーグ型
opening-rose-bill = ローズビル
opening-tamenori = 金魚
opening-ishii = 石井流
opening-mainline-tiger = 虎メインライン
opening-brightwell = ブライトウェル
opening-leaders-tiger = リーダーズタイガー
opening-stephenson = スティーブンソン
opening-kung = カン
opening-compoth = コンポス
opening-lightning-bolt = ライトニングボルト
opening-fat-draw = F.A.T.ドロー
opening-no-kung = ノーカン
opening-no-kung-continuation = ノーカン継続型
opening-ganglion = ミサイル
opening-cat = 猫
opening-berner = バーナー
opening-sakaguchi = 坂口流
opening-italian = 羊
opening-no-cat = ノーキャット
opening-swallow = 燕
opening-no-cat-continuation = ノーキャット継続型
opening-horse = 馬
opening-ralle = ラル
opening-rose = ローズ
opening-greenberg = 手塚システム
opening-rose-birth = Sローズ
opening-rose-birdie = 為則ローズ
opening-rose-tamenori-kling = 為則ローズ・クリング型
opening-brightstein = ブライトスタイン
opening-flat = Fローズ
opening-rotating-flat = Fローズ・ローテーション型
opening-rotating-flat-kling-continuation = Fローズ・クリング型
opening-murakami = 村上流
opening-bhagat = バガット
opening-inoue = 井上流
opening-iago = 雪うさぎ
opening-shaman = シャーマン
opening-diagonal = 斜め取り
opening-semi-wing = セミウイング
opening-wing = ウイング
opening-buffalo = バッファロー
opening-hokuriku-buffalo = 北陸バッファロー
opening-tanida-buffalo = 谷田バッファロー
opening-maruoka-buffalo = 丸岡バッファロー
opening-cow = 牛
opening-rose-v-toth = 牛本
opening-landau = ランダウ
opening-maruoka = 丸岡流
opening-tanida = 快速船
opening-sailboat = ヨット
opening-aircraft = 飛行機
opening-bat = こうもり
opening-bat-kling-alternative = こうもり・クリング変化型
opening-bat-kling-continuation = こうもり・クリング継続型
opening-melnikov = メルニコフ
opening-piau-bat = こうもり・ピオー型
opening-chimney = 白大量取り
opening-rocket = ロケット
opening-lollipop = ロリポップ
opening-hamilton = ハミルトン
opening-raccoon-dog = たぬき
opening-heath = 飛び出し牛
opening-heath-chimney = 白裏大量
opening-iwasaki = 岩崎流
opening-heath-bat = 裏こうもり
opening-mimura-ii = 三村流II
opening-snake = 蛇
opening-pyramid = バシリスク大量取り
opening-x-square = 暴走牛
opening-parallel = 並び取り

## openings

openings-title = 定石
openings-lead = 名前を選ぶと手順を見られます。色を選ぶと、覚えた手順を練習できます。
openings-misses = 間違えた手
openings-misses-left = 残り{ $count }問。一度で正解するとクリアです
openings-your-lines = 保存した手順
openings-no-lines = 検討盤の手順をここに保存できます。
openings-to-explorer = 定石データを開く
openings-own-line = 名前のない手順
openings-named = 名前のある定石
openings-search = 名前や手順で検索
openings-no-match = 該当する定石はありません。
openings-drill-as = { $name }を{ $color }番で練習
openings-drill-again-as = { $name }を{ $color }番で練習（ノーミス達成済み）
openings-remove = { $name }を削除
openings-put-back = { $name }を元に戻す
openings-heading = 定石練習
openings-drill-title = 練習：{ $name }
openings-bad-link = この手順は打てません
openings-about = この練習について
openings-how-it-works = 自分の色の手を、思い出しながら打ちましょう。手順が終わったら、ブック（コンピューターの定石集）を相手にさらに数手続けます。間違えた手は、あとでもう一度出題されます。
openings-all = 定石一覧
openings-study = 手順を見る
openings-book = ブック
openings-waiting = ブックの番
openings-play-the-line = 「{ $name }」の手順で打ちましょう。
openings-play-on = 手順はここまで。良い手を探しましょう。
openings-leaves-the-line = { $square }は手順から外れます。別の手を試しましょう。
openings-not-the-books = { $square }より良い手があります。探してみましょう。
openings-done = 完了
openings-no-miss = すべて正解でした。
openings-misses-return = 間違えた{ $count }手は、あとでまた出題されます。
openings-again = もう一度
openings-other-side = { $color }番で練習
openings-next-miss = 次の復習

## people

people-guest = ゲスト
people-bot = ボット
people-deleted = 退会したプレイヤー
people-second = プレイヤー2
people-tag = #{ $tag }
people-tagged = { $name } #{ $tag }
people-marked = { $name }（{ $mark }）
people-menu = ブロック・通報
people-menu-of = { $name }をブロック・通報
people-mute = ミュート
people-mute-hint = このブラウザで、相手の発言を非表示にします。
people-block = ブロック
people-block-hint = お互いに対局、挑戦、チャットができなくなります。相手には通知されず、進行中の対局は続きます。
people-report-line = この発言を通報
people-report-player = このプレイヤーを通報
people-moderate = 管理
people-reason = 通報の理由
people-reason-abuse = 暴言
people-reason-cheating = 不正
people-reason-name = 名前
people-reason-other = その他
people-note = 詳しい状況（任意）
people-sends-room = チャットと棋譜を添えて、モデレーターに送ります。
people-sends-game = 棋譜を添えて、モデレーターに送ります。
people-sends-note = モデレーターにはこの内容だけが届きます。どこで起きたかも書いてください。
people-see-rules = { $link }もご覧ください。
people-the-rules = 利用ルール
people-send-report = 通報する
people-reported = ありがとうございます。モデレーターが内容を確認します。
people-mute-everybody = 全員をミュート
people-muted-here = { $name }をミュート中です。
people-unmute = 解除
people-unmute-player = { $name }のミュートを解除
people-chat-is-kept = このチャットは対局とともに保存され、対局者の2人が読めます。
people-silenced-until = モデレーターにより発言を禁止されています。{ $date }まで、チャットと名前の変更はできません。
people-rules = 利用ルール
people-moderation = モデレーション
people-kind-anti = アンチ
people-not-counted = { $rating }・対象外
people-your-too-short = 10手未満で終局したため、レートは変わりません。
people-your-same-opponent = この24時間に同じ相手に勝った回数が多いため、レートは変わりません。
people-your-unproven = 最近、暫定レートの相手に勝った回数が多いため、レートは変わりません。
people-your-opponent-at-limit = 相手が最近こうした対局で勝った回数が上限に達しているため、レートは変わりません。
people-your-unearned = この対局はレートに反映されませんでした。
people-their-too-short = 10手未満で終局したため、{ $name }のレートは変わりません。
people-their-same-opponent = 24時間に同じ相手に勝った回数が多いため、{ $name }のレートは変わりません。
people-their-unproven = 暫定レートの相手に勝った回数が多いため、{ $name }のレートは変わりません。
people-their-opponent-at-limit = 相手側でレートの対象外となったため、{ $name }のレートは変わりません。
people-their-unearned = この対局は{ $name }のレートに反映されませんでした。

## player-name

player-name-computer = コンピューター
player-name-computer-at-level = コンピューター（{ $level }）
player-name-deleted = 退会したプレイヤー
player-name-second = プレイヤー2
player-name-tagged = { $name } #{ $tag }
player-name-marked-as-guest = { $name }（ゲスト）
player-name-marked-as-bot = { $name }（ボット）
player-name-staff-words =
    運営 管理者 管理人 モデレーター モデレータ 事務局 公式アカウント サポート窓口 サポート担当 ウェブマスター アウトフランク
player-name-guest = { $quality }{ $animal }
player-name-guest-qualities =
    元気な 陽気な 勇敢な 気ままな 穏やかな 朗らかな 軽やかな 爽やかな 素直な 優雅な 愉快な 器用な 身軽な 大胆な 冷静な 慎重な
    幸運な 気さくな のんきな まじめな おしゃれな ごきげんな 物知りな やさしい かしこい すばやい たくましい りりしい 明るい 頼もしい 金色の 銀色の
player-name-guest-animals =
    パンダ コアラ ペンギン イルカ ラッコ カワウソ キツネ タヌキ ウサギ リス シカ クマ ネコ シバイヌ ヒツジ アルパカ
    カピバラ ハリネズミ モモンガ アザラシ クジラ シャチ フクロウ ツバメ ヒバリ メジロ ハヤブサ ツル キリン シマウマ ゾウ ビーバー
player-name-namesake = { $name } ({ $number })

## preview

preview-invitation = { $host }からリバーシのお誘いです
preview-called-off = { $host }のリバーシの対局は中止されました
preview-game = { $black } vs { $white }
preview-page-title = { $title } · { $site }
preview-description =
    { $status ->
        [waiting] { $terms }。リンクを開いて参加できます。
        [playing] { $terms }。リンクを開いて観戦できます。
       *[over] { $terms }。この対局は終了しました。
    }
preview-terms = { $variant }・{ $clock }
preview-rated-terms = { $variant }・{ $clock }・レート戦
preview-variant =
    { $goal ->
        [fewest] アンチリバーシ{ $side }×{ $side }
       *[most] リバーシ{ $side }×{ $side }
    }
preview-with-open-start = { $variant }（自由配置）
preview-with-balanced-start = { $variant }（互角スタート）
preview-clock = { $minutes }+{ $increment }
preview-clock-in-seconds = { $seconds }秒+{ $increment }
preview-no-clock = 時間無制限
preview-days-per-move = 1手{ $days }日
preview-tournament =
    { $status ->
        [waiting] リバーシの大会です。{ $terms }。リンクを開いて参加できます。
        [playing] リバーシの大会です。{ $terms }。リンクを開いて経過を見られます。
       *[over] リバーシの大会です。{ $terms }。この大会は終了しました。
    }

## privacy

privacy-title = プライバシー
privacy-lead = { $site }が保存する情報と、公開する情報についての説明です。このほかに、サイトの運営者がバックアップや独自のログを保存している場合があります。
privacy-rules-and-contact = 利用ルールと連絡先
privacy-kept = 保存する情報
privacy-visitor = 閲覧するだけの場合
privacy-visitor-text = 何も保存しません。トラッカーや広告はなく、ほかのサイトからは何も読み込みません。
privacy-guest = ゲストの場合
privacy-guest-text = 名前、言語、最初と最後にアクセスした日、IPアドレスの最初の2つの部分（例：203.0.•.•）。対局のないゲストは、60日間アクセスがないと削除されます。
privacy-account = アカウントがある場合
privacy-account-text = メールアドレスと、パスワードのソルト付きArgon2idハッシュ。メールアドレスは、ログイン、パスワードの再設定、希望された通知にのみ使い、ほかの目的には使いません。ボットのトークンは、ハッシュだけを保存します。
privacy-own-games = 自分の対局
privacy-own-games-text = 終了した各対局の棋譜、結果、日付、1手ごとの消費時間と、レート。ご自身で削除するまで保存します。対局室は、対局者の当時の名前とともに、最後に使われてから30日後に削除されます。
privacy-progress = 学習記録
privacy-progress-text = アカウントがある場合、解いたり間違えたりした例題、問題、定石練習とその日時、保存した手順。本人だけが見られます。
privacy-analysis = 検討
privacy-analysis-text = 検討盤の横の定石データは、盤上の手順をサーバーに問い合わせます。その手順は保存しません。
privacy-chat = チャット
privacy-chat-text = リアルタイム対局のチャットは、メモリ上にのみ保持します。1手の期限が日単位の通信対局では、対局者2人の直近200件の発言を対局室とともに保存し、あとから読めるのはその2人だけです。
privacy-waiting = 募集と挑戦
privacy-waiting-text = ロビーでの募集と挑戦（成立、取り下げ、期限切れのいずれかまで）と、挑戦を受け付ける相手の設定。
privacy-notices = 通知
privacy-notices-text = オンにした場合のみ、ブラウザ提供元のプッシュサービスにおけるそのブラウザの宛先を、通知をオフにするか、そのブラウザでログアウトするまで保存します。通知は暗号化され、そのサービスを経由して届きます。
privacy-blocks = ブロック
privacy-blocks-text = ブロックした相手。相手には通知されません。ミュートした相手は、ブラウザ内にのみ保存されます。
privacy-reports = 通報
privacy-reports-text = 通報者、通報の説明文、通報された名前、棋譜と対局室のチャットのコピーを、モデレーターが確認できるよう保存します。通報は対応完了の90日後に削除されます。モデレーターの操作は、理由とともにログに記録されます。
privacy-cookie = Cookie
privacy-cookie-text = 利用者を識別するCookieが1つあり、有効期間は最後のアクセスから90日間、ゲストは1年間です。「端末を変更」のリンクを開くと、その対局を打つためだけのCookieがもう1つ設定されます。サーバーは、それらのハッシュだけを保存します。
privacy-address = IPアドレス全体は保存しません
privacy-address-text = 不正利用を抑えるため、メモリ上には保持します。パスワードの誤入力と再設定リンクの請求は、メールアドレスのハッシュと、多数のIPアドレスで共通になる短いコードを使って、約2時間その回数を記録します。
privacy-shown = ほかの人に見える情報
privacy-activity = 最近の対局
privacy-activity-text = 公開対局の結果、スコア、ルール、日時。アカウントはqu•••@e•••.org、ゲストは203.0.•.•のように表示されます。各行から対局を開くことができ、そこでは名前が表示されます。非公開の対局と、端末上で打った対局は表示されません。
privacy-games = 対局
privacy-games-text = 対局のリンクを知っている人は誰でも観戦や再生ができ、対局者の名前も見られます。公開対局は、対局中は一覧に、終局後は定石データに載ります。ただし、対局者のどちらかが非表示にしている場合は除きます。
privacy-profiles = プロフィール
privacy-profiles-text = アカウントの名前、公開対局、日ごとのレート、通算成績（非公開の対局も数に含みます）。非公開の対局そのもの、ベストスコア、相手別の成績は、本人だけが見られます。
privacy-online = オンライン状態
privacy-online-text = サイトを開いている間は、プロフィール、検索結果、最近の対戦相手の画面に、オンラインと表示されます。非表示にしている場合は除きます。対局を募集している間は、ロビーに名前とレートが表示されます。
privacy-choices = 自分で選べること
privacy-choices-text = { $link }（ゲストも使えます）で、最近の対局、ランキング、検索への表示をやめたり、自分の全データをダウンロードまたは削除したりできます。削除した場合、対戦相手の棋譜は、あなたの名前を除いて残ります。
privacy-account-page = アカウントのページ
privacy-rules = 利用ルール
privacy-rules-lead = { $site }を利用するすべての方へのお願いです。
privacy-usual-rules = チャットでも名前でも、ほかのプレイヤーへの思いやりを忘れないでください。ソフトの助けを借りずに自分の力で打ち、勝敗を示し合わせないでください。
privacy-rules-broken = 違反を見つけたら
privacy-rules-broken-text = 名前の横にある3つの点から、ブロックやモデレーターへの通報ができます。モデレーターは、名前の変更、発言禁止、利用停止の措置を取れます。
privacy-contact = 連絡先
privacy-rules-see-also = { $privacy }と{ $game }もご覧ください。
privacy-rules-privacy = このサイトが保存する情報
privacy-rules-of-the-game = リバーシのルール

## profile

profile-not-found = プロフィールが見つかりません
profile-joined = { $date }に登録
profile-guest-since = { $date }からこのブラウザでゲスト利用
profile-online = オンライン
profile-offline = オフライン
profile-blocked = このプレイヤーをブロック中
profile-settings = アカウント設定
profile-rating = レート
profile-ratings = レート
profile-no-rating = –
profile-no-rated-games = この種目のレート戦はまだありません。
profile-rated-games = レート戦{ $count }局の結果です。
profile-provisional = レート戦{ $count }局での暫定値です。
profile-refund = { $date }、不正をした相手に負けて失った{ $kind }のレート{ $points }点が返還されました。
profile-graph = { $first }から{ $last }に推移。最低{ $lowest }、最高{ $highest }。
profile-graph-since = { $date }以降
profile-graph-point = { $date }：{ $rating }
profile-results = 成績
profile-wins = 勝ち
profile-draws = 引分
profile-losses = 負け
profile-against = 相手
profile-most-played = よく打つ相手
profile-won = 勝ち
profile-drawn = 引分
profile-lost = 負け
profile-people = 対人
profile-best-scores = ベストスコア
profile-games = 対局履歴
profile-any = すべて
profile-result = 結果
profile-opponent = 相手
profile-computer = コンピューター
profile-color = 色
profile-board = 盤
profile-goal = 勝利条件
profile-most = 多いほう
profile-fewest = 少ないほう
profile-kind = 種類
profile-casual = フリー
profile-no-games = 終了した対局はまだありません。
profile-no-public-games = 非公開の対局か、相手が非表示にしている対局のため、一覧には載りません。成績には含まれます。
profile-none-sent = サーバーに届いた対局はまだありません。
profile-no-match = 条件に合う対局はありません。
profile-two-players = 2人で対局
profile-rated-change = レート{ $change }
profile-rated-not-counted = レート戦（対象外）
profile-on-device = 端末で対局
profile-assisted = 補助あり
profile-leaderboard = ランキング
profile-leaderboard-lead = Glicko-2レートの上位者です。実力の近い相手と十数局ほど打ち、レートが安定すると掲載されます。
profile-leaderboard-kind = 種目
profile-leaderboard-hint = レートを付けるには、ログインして、対局を始めるときに「レート戦」を選びます。アンチのレートは、すべての盤で共通です。
profile-leaderboard-empty = レートが安定したプレイヤーはまだいません。
profile-place = #
profile-player = プレイヤー

## puzzles

puzzles-title = 問題
puzzles-daily = 日替わり問題
puzzles-earlier-daily = 過去の日替わり問題
puzzles-todays = 今日の問題
puzzles-daily-board = 今日の局面
puzzles-daily-task = { $color }番で勝ってください。
puzzles-daily-solved = 正解済み。次の問題は明日です。
puzzles-streak = { $days }日連続
puzzles-solve-it = 解く
puzzles-see-again = もう一度見る
puzzles-mistakes = 自分のミス
puzzles-no-mistakes = 今はありません。対局を解析すると、ここに追加されます。
puzzles-mistakes-left = 解析した対局から、残り{ $count }問
puzzles-second-try = 再挑戦
puzzles-second-tries-left = 間違えた{ $count }問。一度で正解するとクリアです
puzzles-themes = テーマ別
puzzles-themes-lead = 中盤や終盤の、最善手がはっきりしている局面です。テーマごとに講座もあります。
puzzles-endgames = 終盤問題
puzzles-endgames-lead = 唯一の勝てる手を見つけ、最善の応手を相手に勝ち切りましょう。
puzzles-grade-progress = { $total }問中{ $solved }問正解
puzzles-grade-empties = { $fewer }〜{ $more }マス空き
puzzles-heading = 問題
puzzles-numbered = 第{ $number }問
puzzles-task = { $color }番です。勝てる手は1つだけです。
puzzles-about = この問題について
puzzles-description = { $grade }、{ $empties }マス空きです。
puzzles-description-solved = { $grade }、{ $empties }マス空きです。以前に正解しています。
puzzles-themed = { $theme }・第{ $number }問
puzzles-themed-task = { $color }番です。最善手はどこでしょう？
puzzles-themed-anti-task = 少ないほうが勝ち。{ $color }の最善手は？
puzzles-themed-description = ほかの手は、どれも約6石以上の損になります。
puzzles-from-your-games = 自分の対局から
puzzles-mistake-task = { $variant }。実戦の{ $square }より良い手は？
puzzles-mistake-description = 残り{ $count }問。一度で正解できるまで、繰り返し出題されます。
puzzles-you = あなた
puzzles-opponent = 相手
puzzles-all = 問題一覧
puzzles-next-puzzle = 次の問題
puzzles-more = ほかの問題
puzzles-next = 次へ
puzzles-try-again = 再挑戦
puzzles-skip = 飛ばす
puzzles-show-move = 答えを見る
puzzles-analyse = 検討
puzzles-your-move = あなたの番
puzzles-play = { $square }に打ちましょう。
puzzles-checking = 確認中…
puzzles-checking-move = { $square }に打ちました。
puzzles-right-so-far = ここまで正解
puzzles-keep-winning = 最後まで勝ち切りましょう。
puzzles-solved = 正解
puzzles-ends = 結果は{ $score }です。
puzzles-good-move = 良い手です。
puzzles-solved-with-help = これが正解です
puzzles-counts-unaided = 自力で解けたらクリアです。
puzzles-no-answer = 判定できません
puzzles-wrong = 不正解
puzzles-as-played = { $square }は実戦で打った手です。
puzzles-only-draws = 双方最善なら、{ $square }は引き分け止まりです。
puzzles-loses-by = 双方最善なら、{ $square }は{ $discs }石負けです。
puzzles-costs = { $square }は{ $discs }石損です。
puzzles-has-better = { $square }より良い手があります。
puzzles-lesson = 講座：{ $theme }
puzzles-mark-wrong = 不正解の手
puzzles-mark-right = 正解の手
puzzles-tap-over = この問題は終了しました。
puzzles-tap-not-your-turn = 相手の番です。

## refusal

refusal-no-such-route = そのルートはありません。
refusal-wrong-method = このルートでは、そのメソッドは使えません。
refusal-malformed-request = { $detail }
refusal-foreign-origin = 別のサイトのページからのリクエストです。サーバーがプロキシの背後にある場合は、Hostヘッダーを転送するか、--public-urlを設定してください。
refusal-body-too-slow = リクエスト本文の受信に時間がかかりすぎました。
refusal-body-too-large = リクエスト本文は{ $limit }バイトまでです。
refusal-body-broke-off = リクエスト本文が途中で切れました。
refusal-body-not-an-object = リクエスト本文はJSONオブジェクトにしてください。
refusal-body-invalid = リクエスト本文が正しくありません：{ $detail }。
refusal-request-failed = サーバーでの処理に失敗しました。
refusal-storage-unreachable = サーバーがストレージに接続できません。もう一度お試しください。
refusal-database-unreachable = サーバーがデータベースに接続できません。もう一度お試しください。
refusal-token-needed = トークンが必要です。POST /api/guestsで取得できます。
refusal-token-ended = トークンが不明か、失効しています。
refusal-too-many-requests = 同じIPアドレスからのリクエストが多すぎます。{ $seconds }秒後にお試しください。
refusal-too-many-games = 同じIPアドレスからの対局の作成が多すぎます。{ $seconds }秒後にお試しください。
refusal-too-many-guests = 同じIPアドレスからの新しいゲストが多すぎます。{ $seconds }秒後にお試しください。
refusal-too-many-sign-ups = 同じIPアドレスからの登録が多すぎます。{ $seconds }秒後にお試しください。
refusal-too-many-sign-ins = 同じIPアドレスからのログインが多すぎます。{ $seconds }秒後にお試しください。
refusal-too-many-changes = 同じIPアドレスからの変更が多すぎます。{ $seconds }秒後にお試しください。
refusal-too-many-lookups = 同じIPアドレスからの局面の検索が多すぎます。{ $seconds }秒後にお試しください。
refusal-too-many-uploads = 同じIPアドレスからの棋譜の送信が多すぎます。{ $seconds }秒後にお試しください。
refusal-too-many-downloads = 同じIPアドレスからのダウンロードが多すぎます。{ $seconds }秒後にお試しください。
refusal-too-many-reports = 同じIPアドレスからの通報が多すぎます。{ $seconds }秒後にお試しください。
refusal-too-many-sockets = 同じIPアドレスからのソケット数が、上限の{ $count }に達しています。
refusal-too-many-connections = 同じIPアドレスからの接続数が、上限の{ $count }に達しています。
refusal-too-many-messages = メッセージの送信が速すぎます。
refusal-too-many-wrong-passwords =
    { $unit ->
        [minutes] パスワードの誤入力が多すぎます。{ $wait }分後にお試しください。
       *[seconds] パスワードの誤入力が多すぎます。{ $wait }秒後にお試しください。
    }
refusal-too-many-reset-links =
    { $unit ->
        [minutes] リンクの請求が多すぎます。{ $wait }分後にお試しください。
       *[seconds] リンクの請求が多すぎます。{ $wait }秒後にお試しください。
    }
refusal-sockets-full = サーバーのソケット数が上限の{ $limit }に達しています。しばらくしてからお試しください。
refusal-connections-full = サーバーの接続数が上限の{ $limit }に達しています。しばらくしてからお試しください。
refusal-server-busy = サーバーが混み合っています。少し待ってからお試しください。
refusal-not-an-upgrade = Connectionヘッダーに'upgrade'が含まれていません
refusal-not-a-websocket = `Upgrade`ヘッダーに'websocket'が含まれていません
refusal-websocket-version = `Sec-WebSocket-Version`ヘッダーに'13'が含まれていません
refusal-websocket-key-missing = `Sec-WebSocket-Key`ヘッダーがありません
refusal-message-not-an-object = メッセージは、テキストフレームに入れた1つのJSONオブジェクトにしてください。
refusal-message-invalid = メッセージの形式が正しくありません：{ $detail }。
refusal-message-unknown = そのメッセージには対応していません。
refusal-list-needs-player = 自分の対局室と受信箱は、/ws/meでのみ取得できます。
refusal-wait-out-of-range = wait_msは{ $least }〜{ $most }（1日）にしてください。{ $given }は指定できません。
refusal-balanced-needs-standard-game = 互角スタートには、sizeが8、goalが"most"である必要があります。
refusal-days-out-of-range = days_per_moveは{ $least }〜{ $most }にしてください。{ $given }は指定できません。
refusal-days-and-clock = days_per_moveとclockは、同時には指定できません。
refusal-rated-needs-account = レート戦を打つにはログインしてください。
refusal-computer-busy = コンピューターの対局数が上限に達しています。少し待ってからお試しください。
refusal-quick-match-failed = 自動マッチングに失敗しました。
refusal-quick-match-unreachable = 自動マッチングにつながりません。もう一度お試しください。
refusal-no-such-room = その対局室はありません。
refusal-room-unreadable = この対局室を読み込めません：{ $detail }。
refusal-room-stopped = 対局室が停止しました。もう一度お試しください。
refusal-room-busy = 対局室が混み合っています。もう一度お試しください。
refusal-room-exhausted = この対局室の記録が上限に達しました。対局を終えたら、新しい対局室を作ってください。
refusal-link-too-long = URLが長すぎて、QRコードにできません。
refusal-watching-only = トークンがない場合は観戦のみできます。トークンはPOST /api/guestsで取得できます。
refusal-no-seat = この対局室の対局者ではありません。
refusal-no-free-seat = 空いている席はありません。観戦はできます。
refusal-seat-needs-account = この対局はレート戦です。参加するにはログインしてください。
refusal-nobody-waits = ここで待っている人はいません。
refusal-no-longer-waiting = この対局室は、もう相手を募集していません。
refusal-computer-not-rated = コンピューターはレート戦を打ちません。
refusal-computer-has-no-seat = この対局に、交代できるコンピューターの席はありません。
refusal-seat-already-asked-for = ほかの人がすでに交代を申し込んでいます。
refusal-seat-refused-lately = 対局者に断られました。2分後にもう一度申し込めます。
refusal-seat-asked-for-too-often = すでに交代を3回申し込んでいます。2分後にもう一度申し込めます。
refusal-no-seat-request = その人は交代を申し込んでいません。
refusal-seat-stays-with-account = レート戦はアカウントにひも付いています。もう一方の端末でログインしてください。
refusal-other-seat-held = すでにもう一方の席に着いています。
refusal-seat-already-yours = この端末ではすでに対局中です。リンクはもう一方の端末で開いてください。
refusal-too-many-seat-links = この10分間にリンクを{ $limit }個作成しています。そのいずれかを使うか、しばらくお待ちください。
refusal-seat-link-spent = そのリンクは使用済みか、期限切れです。
refusal-game-not-started = 対局はまだ始まっていません。
refusal-game-over = 対局は終了しました。
refusal-stale-move = その着手はターン{ $answered }に対するものですが、現在はターン{ $current }です。
refusal-not-your-turn =
    { $color ->
        [white] 白の番です。
       *[black] 黒の番です。
    }
refusal-illegal-move =
    { $reason ->
        [off_board] { $square }には打てません。そのマスは盤の外です。
        [occupied] { $square }には打てません。すでに石があります。
        [outside_centre] { $square }には打てません。最初の4石は中央のマスに置きます。
        [game_over] { $square }には打てません。すでに終局しています。
       *[flips_nothing] { $square }には打てません。返せる石がありません。
    }
refusal-opponent-here = 相手は接続しています。
refusal-claim-on-own-turn = 今はあなたの番です。勝ちを申請できるのは、相手の番のときだけです。
refusal-no-claim-in-slow-game = 通信対局では1手に日単位の期限があるため、相手が接続している必要はありません。
refusal-opponent-may-return = 相手が戻るまで、あと{ $seconds }秒の猶予があります。
refusal-computer-plays-on = コンピューターは対局を続けます。
refusal-no-offer-to-accept = 相手からそのような申し込みはありません。
refusal-no-offer-to-decline = そのような申し込みはありません。
refusal-undo-not-rated = レート戦では待ったはできません。
refusal-nothing-to-undo = 戻せる手がありません。
refusal-rematch-too-early = 再戦は終局後に申し込めます。
refusal-rematch-without-opponent = 対戦相手がいません。新しい対局を始めてください。
refusal-offer-unknown = このサーバーは、その申し込みに対応していません。
refusal-offered-too-often = この対局では、すでに3回申し込んでいます。
refusal-offered-just-now = 申し込んだばかりです。次の着手まで、または1分間お待ちください。
refusal-chat-length = チャットは1〜{ $limit }文字にしてください（現在{ $length }文字）。
refusal-chat-is-off = このサイトにチャットはありません。
refusal-silenced =
    { $days ->
        [1] モデレーターにより発言を禁止されています。24時間以内に解除されます。
       *[other] モデレーターにより発言を禁止されています。{ $days }日後に解除されます。
    }
refusal-chat-too-fast = 投稿が速すぎます。数秒お待ちください。
refusal-chat-too-busy = チャットが混み合っています。数秒お待ちください。
refusal-name-empty = 名前を入力してください。
refusal-name-too-long = 名前は{ $limit }文字までです（現在{ $length }文字）。
refusal-name-is-computers = その名前はコンピューター専用です。
refusal-name-reserved = その名前は予約されているため、使えません。
refusal-name-is-email = 名前は全員に公開されるため、メールアドレスは使えません。
refusal-name-illegible = その名前は読めません。表示できる文字、数字、記号を使ってください。
refusal-name-is-staffs = サイトの運営と紛らわしい名前です。別の名前にしてください。
refusal-name-has-tag = 名前の末尾を「#」と4文字にすることはできません。同名のプレイヤーの区別に使われます。
refusal-name-offensive = 不快に思われるおそれのある名前です。別の名前にしてください。本名の場合は、その一部でお試しください。
refusal-name-locked =
    { $days ->
        [1] モデレーターにより名前の変更が制限されています。24時間以内に解除されます。
       *[other] モデレーターにより名前の変更が制限されています。{ $days }日後に解除されます。
    }
refusal-sign-up-is-off = このサイトは新規登録を受け付けていません。ゲストとして対局できます。
refusal-account-needed = アカウントが必要です。先に登録してください。
refusal-email-in-use = そのメールアドレスは、別のアカウントで使われています。
refusal-email-not-verified = 先にメールアドレスの確認を済ませてください。
refusal-mail-is-off = このサイトはメールを送信しません。
refusal-mail-not-sent = メールを送信できませんでした。アドレスを確かめて、もう一度お試しください。
refusal-that-is-you = 自分自身は指定できません。
refusal-email-too-long = メールアドレスは{ $limit }バイトまでです。
refusal-email-invalid = メールアドレスの形式が正しくありません（例：name@example.org）。
refusal-email-taken = そのメールアドレスは登録済みです。ログインしてください。
refusal-already-signed-up = 登録はすでに完了しています。
refusal-already-signed-in = すでにログインしています。別のアカウントを作るには、先にログアウトしてください。
refusal-wrong-email-or-password = メールアドレスかパスワードが違います。
refusal-wrong-current-password = 現在のパスワードが違います。
refusal-password-length = パスワードは{ $least }〜{ $most }文字にしてください（現在{ $length }文字）。
refusal-password-not-hashed = パスワードをハッシュ化できませんでした。
refusal-guest-has-no-password = ゲストにパスワードはありません。先に登録してください。
refusal-no-mail = このサイトはメールを送信しません。再設定用のリンクは運営者に依頼してください。
refusal-reset-link-spent = そのリンクは使用済みか、期限切れです。リンクを再発行してください。
refusal-language-unknown = 言語は{ $tags }のいずれかにしてください。
refusal-no-such-player = そのプレイヤーは存在しません。
refusal-no-public-profile = このプレイヤーはプロフィールを公開していません。
refusal-seek-gone = その募集は終了しました。
refusal-seek-not-yours = 募集を取り下げられるのは本人だけです。
refusal-own-seek = 自分の募集です。相手が来るまでお待ちください。
refusal-too-many-slow-seeks = 通信対局の募集が、上限の{ $limit }件に達しています。
refusal-lobby-full = ロビーの募集が上限の{ $limit }件に達しています。ほかの人の募集に応じるか、しばらくしてからお試しください。
refusal-game-is-starting = 自分か相手の、別の対局が始まるところです。
refusal-cannot-meet = このプレイヤーとは対局できません。
refusal-challenge-gone = その挑戦はもう有効ではありません。
refusal-challenge-accepted = その挑戦はすでに成立しています。
refusal-challenge-not-yours = その操作ができるのは相手だけです。
refusal-challenge-opponent = 挑戦の相手にコンピューターは選べません。
refusal-challenge-not-wanted = このプレイヤーは、あなたからの挑戦を受け付けていません。
refusal-challenge-needs-account = このプレイヤーは、ログインしている人からの挑戦だけを受け付けています。
refusal-guests-not-rated = このプレイヤーはゲストのため、レート戦は打てません。
refusal-too-many-challenges = 返事待ちの挑戦が、上限の{ $limit }件に達しています。先にどれかを取り下げてください。
refusal-challenged-is-busy = このプレイヤーには多くの挑戦が届いています。あとでお試しください。
refusal-challenged-too-often = このプレイヤーには、対局が成立しないまま{ $limit }回挑戦しています。返事を待つか、10分後にお試しください。
refusal-push-service-unknown = このサイトは、お使いのブラウザのプッシュサービスには送信しません。運営者が許可すると送れるようになります。
refusal-push-keys-invalid = ブラウザの通知の登録に、使用できない鍵が含まれています。
refusal-banned = このサイトの利用を停止されています。
refusal-banned-with-contact = このサイトの利用を停止されています。異議がある場合の連絡先：{ $contact }
refusal-too-many-blocks = ブロックした人数が、上限の{ $limit }人に達しています。
refusal-note-too-long = 説明は{ $limit }文字までです（現在{ $length }文字）。
refusal-too-many-open-reports = 対応待ちの通報が、上限の{ $limit }件に達しています。
refusal-report-room-or-game = 通報に指定できるのは、対局室か対局のどちらか一方です。
refusal-report-line-gone = その発言はサーバーに残っていません。発言を引用して、プレイヤーを通報してください。
refusal-report-not-there = そのプレイヤーは、そこで対局も発言もしていません。
refusal-no-such-report = その通報はありません。
refusal-moderators-only = モデレーター専用の操作です。
refusal-act-on-moderator = そのプレイヤーはモデレーターです。処分できるのはサイトの運営者だけです。
refusal-option-not-for-act = この操作に{ $option }というオプションはありません。
refusal-silence-out-of-range = 発言禁止の期間は{ $least }〜{ $most }日です。
refusal-bots-not-rated = ボットはレート戦を打てません。
refusal-bots-do-not-seek = ボットの対局は挑戦からのみで、ロビーには参加できません。
refusal-bot-can-only-play = ボットのプログラムにできるのは対局だけです。この操作にはログインが必要です。
refusal-not-a-bot = 先にこのアカウントをボットにしてください。
refusal-label-too-long = ラベルは{ $limit }文字までです。
refusal-too-many-bot-tokens = このボットのトークンは、上限の{ $limit }個に達しています。先にどれかを無効にしてください。
refusal-no-such-bot-token = すでに無効になっています。
refusal-no-such-game = 該当する終了済みの対局はありません。
refusal-game-unreadable = この対局の棋譜を読み込めません。
refusal-format-unknown = `format`はtranscript、ggf、pgnのいずれかにしてください。
refusal-opponent-filter-invalid = `opponent`はpeople、computer、レベル、プレイヤーのIDのいずれかにしてください。
refusal-cursor-invalid = `before`には、いずれかのページの`next`を指定してください。
refusal-upload-replaces-invalid = `replaces`には、以前の対局の`key`を指定してください。
refusal-upload-key-invalid = `key`は、英数字、-、_からなる1〜{ $limit }文字にしてください。
refusal-upload-illegal-move =
    { $reason ->
        [off_board] この対局の{ $number }手目（{ $square }）は打てません。そのマスは盤の外です。
        [occupied] この対局の{ $number }手目（{ $square }）は打てません。すでに石があります。
        [outside_centre] この対局の{ $number }手目（{ $square }）は打てません。最初の4石は中央のマスに置きます。
        [game_over] この対局の{ $number }手目（{ $square }）は打てません。すでに終局しています。
       *[flips_nothing] この対局の{ $number }手目（{ $square }）は打てません。返せる石がありません。
    }
refusal-upload-not-yours = ほかの人が打った対局です。
refusal-upload-pass-not-forced = この対局では、{ $number }手目のあと、打てる場所があるのにパスしています。
refusal-upload-computer-gave-up = コンピューターは、投了も引き分けの合意もしません。
refusal-upload-played-out = この対局は最後まで打たれているため、`cut_short`は指定できません。
refusal-upload-not-over = この対局は終局しておらず、`cut_short`に中断の理由もありません。
refusal-upload-ending-invalid = `cut_short`は、勝者ありのresignedかtimeout、または勝者なしのagreedにしてください。
refusal-no-such-tournament = その大会はありません。
refusal-no-such-entrant = その選手は、この大会に参加していません。
refusal-no-such-round = { $round }回戦はありません。
refusal-no-such-board = { $round }回戦の{ $board }番卓に対局はありません。
refusal-too-many-tournaments = 同じIPアドレスからの大会の作成が多すぎます。{ $seconds }秒後にお試しください。
refusal-title-offensive = 不快に思われるおそれのある名前です。別の名前にしてください。
refusal-label-is-email = この名前は全員に公開されるため、メールアドレスは使えません。
refusal-officials-only = 主催者か進行係だけができる操作です。
refusal-organiser-only = 主催者だけができる操作です。
refusal-tournament-over = この大会は終了しました。
refusal-tournament-archived = この大会は終了から時間がたっているため、変更できません。
refusal-tournament-unreadable = この大会の記録を読み込めません。
refusal-tournament-exhausted = この大会は変更の回数が多すぎるため、その操作を受け付けられません。
refusal-tournament-changed = 組み合わせの作成中に、大会の内容が変わりました。もう一度お試しください。
refusal-tournament-full = この大会の定員は{ $limit }人です。
refusal-tournament-needs-account = この大会はレート戦です。参加するにはログインしてください。
refusal-tournament-chat-is-off = この大会にチャットはありません。
refusal-not-in-tournament-game = 大会の対局では、その操作はできません。
refusal-entry-closed = 主催者が参加の受付を締め切りました。
refusal-entry-refused = この大会には参加できません。
refusal-removed-by-organiser = 主催者により、この大会から除外されています。復帰は主催者に依頼してください。
refusal-entrant-gone = その選手は退会したか、この大会に参加できなくなっています。
refusal-rated-needs-devices = レート戦の大会には、全員が自分のアカウントで参加します。
refusal-rated-needs-online = 対面の対局はレート戦にできません。レート戦をオフにするか、オンラインで対局してください。
refusal-double-needs-round-robin = 2回ずつ対戦できるのは、総当たりだけです。
refusal-rounds-out-of-range = 回戦数は{ $least }〜{ $most }にしてください。
refusal-pause-out-of-range = 回戦の間の休憩は、1秒〜1日にしてください。
refusal-brightwell-out-of-range = ブライトウェル係数は0〜{ $most }にしてください。
refusal-name-or-list = 名前か名簿のどちらか一方を指定してください。
refusal-listed-name-refused = 名簿の{ $position }番目の名前「{ $name }」は使えません。{ $why }
refusal-own-rated-game = 進行中の自分のレート戦には、結果を入力できません。
refusal-federation-number-invalid = 連盟の会員番号は1〜{ $most }にしてください。
refusal-federation-number-taken = 番号{ $number }を2人の選手に付けることはできません。
refusal-tournament-link-spent = このリンクは使用済みか、発行から24時間を過ぎています。主催者に再発行を依頼してください。
refusal-too-many-tournament-links = この大会には、未使用のリンクがすでに{ $limit }個あります。そのいずれかを使うか、1日お待ちください。
refusal-too-many-assistants = 進行係は1つの大会に{ $limit }人までです。
refusal-already-an-entrant = この大会には、すでに{ $name }として参加しています。
refusal-round-in-play = { $round }回戦に、結果の出ていない対局が{ $boards }局あります。
refusal-wrong-round = 次は{ $round }回戦です。
refusal-too-few-players = 回戦を始めるには、選手が2人以上必要です。
refusal-no-pairing = 3回目の対戦や2回目の不戦勝を避けられる組み合わせがありません。手動で組むか、選手を追加するか、大会を終了してください。
refusal-pairing-without-game = 回戦には、対局が1局以上必要です。
refusal-paired-twice = { $name }が2回組まれています。
refusal-paired-withdrawn = { $name }は棄権しています。先に復帰させてください。
refusal-round-not-latest = 取り消せるのは、最新の回戦だけです。
refusal-round-has-begun = この回戦はすでに始まっているため、取り消せません。結果を訂正してください。
refusal-result-incomplete = 両者の石数か、欠席、投了、時間切れのいずれかに当たる選手を指定してください。
refusal-too-many-discs = 石数の合計が、盤のマス数（{ $squares }）を超えています。
refusal-too-few-discs = 終局時の石は、合計4石以上になるはずです。
refusal-result-stays = 消去できるのは、最新の回戦の対面対局の結果だけです。正しい結果を入力してください。
refusal-tournament-format-unknown = 形式はcsv、pgn、eloのいずれかにしてください。
refusal-elo-needs-standard-game = 連盟のレートの対象は、石の多いほうが勝つ8×8の対局だけです。
refusal-country-invalid = 国は.ELOファイルにのみ指定でき、JPNのような1〜3文字の英字にします。
refusal-explorer-moves-invalid = `moves`を標準の初期配置から打てません：{ $detail }。
refusal-explorer-source-unknown = `source`はall、site、files、mineのいずれかにしてください。
refusal-explorer-option-unknown = 定石データに指定できるのは`moves`と`source`で、`{ $name }`は指定できません。対象は通常の8×8だけです。
refusal-progress-not-yours = その学習記録は、ほかの人のものです。
refusal-progress-invalid = 1回のリクエストに含められる記録は{ $marks }件までです。各記録には、表示可能なASCII文字1〜{ $bytes }文字のキーと、Unix時間（ミリ秒）の時刻が必要です。
refusal-progress-full = 学習記録が、アカウントの上限の{ $limit }件に達しています。

## replay

replay-heading = 棋譜再生
replay-title = { $black } vs { $white }
replay-slider = 手数
replay-slider-at = 全{ $count }手中{ $number }手目
replay-you = あなた
replay-rating = { $rating }（{ $change }）
replay-line-move = { $color }、{ $move }
replay-move-time = 直前の手の消費時間
replay-time-in-seconds = { NUMBER($seconds) }秒
replay-time-in-minutes = { $minutes }分{ $seconds }秒
replay-time-in-hours = { $hours }時間{ $minutes }分
replay-time-in-days = { $days }日{ $hours }時間
replay-about = 対局情報
replay-assisted = 補助あり
replay-set-up = 指定局面から
replay-won-unfinished = { $color }の勝ち・棋譜は{ $count }手まで
replay-drawn-unfinished = 引き分け・棋譜は{ $count }手まで
replay-unfinished = 未終局・{ $count }手
replay-position = 局面・{ $color }の番
replay-copy-link = リンクをコピー
replay-link-copied = この手へのリンクをコピーしました。
replay-analyse = この局面を検討
replay-not-found = 対局が見つかりません
replay-not-found-explanation = このURLに終了済みの対局はありません。リンクを確認してください。
replay-damaged = リンクが壊れています
replay-damaged-explanation = { $why }リンクを送り直してもらってください。
replay-turn = 盤を回転

## review

review-start = 棋譜を解析
review-ready = 解析が終わりました。
review-really-ahead = 実際の形勢
review-more-discs = 石の多さ
review-fewer-discs = 石の少なさ
review-deciding-move = 勝負の分かれ目
review-mark-played = 実戦の手
review-mark-tried = 試した手
review-mark-checking = 確認中
review-mark-named = 解説に出てくるマス
review-mark-named-later = 解説に出てくる数手先のマス
review-mark-reply = 応手
review-reply-sign = 応手
review-mark-mistake = 悪手
review-mark-best = 最善手
review-mistake-sign = ?
review-mistake-note = ? { $loss }
review-comment = この手の解説
review-numbered-move = { $number }. { $square }
review-only-move = { $move }しか打てません
review-balanced-start = { $move }は互角スタートの手
review-best-move = { $move }は最善手
review-loses = { $move }は{ $loss }石損
review-exact = 読み切り
review-estimate = 推定
review-played-line = この後の進行
review-best-line = 最善進行
review-lesson = 講座：{ $theme }
review-wait = 解析中…
review-first-moment = 勝負どころ
review-next-moment = 次の場面
review-first-move = 初手へ
review-to-findings = まとめ
review-try-again = 再挑戦
review-show-best = 最善を見る
review-back = 実戦に戻る
review-find-better = { $color }のもっと良い手は？
review-played-here = 実戦で{ $color }は{ $square }に打ちました。
review-checking = { $square }を確認中…
review-not-checked = { $square }を確認できません
review-found-best = 正解！{ $square }が最善です
review-found-good = 正解、{ $square }は良い手
review-close-to-best = 最善手との差は{ $loss }石以内です。
review-not-that = 残念、{ $square }は{ $loss }石損
review-same-move = それは実戦の手です。別の手を試しましょう。
review-try-another = 別の手を試しましょう。
review-summary = 解析
review-progress = 解析済みの手数
review-progress-so-far = 終局からさかのぼって、{ $count }手中{ $done }手を解析済み
review-start-again = やり直す
review-accuracy = 正確度
review-discs-lost = 石損の合計：{ $all }（うち終盤{ $ending }）
review-earlier-version = 以前のバージョンでの解析のため、理由の解説が少なめです。
review-review-again = 解析し直す
review-percent = { $percent }%
review-no-accuracy = –
review-seemed-ahead-most =
    { $really ->
        [0] { $color }は{ $count }手のうち{ $seemed }手で石が多かったものの、実際に優勢だった局面はありません。石数が意味を持つのは終局時だけです。
       *[other] { $color }は{ $count }手のうち{ $seemed }手で石が多かったものの、実際に優勢だったのは{ $really }手だけです。石数が意味を持つのは終局時だけです。
    }
review-seemed-ahead-fewest =
    { $really ->
        [0] { $color }は{ $count }手のうち{ $seemed }手で石が少なかったものの、実際に優勢だった局面はありません。石数が意味を持つのは終局時だけです。
       *[other] { $color }は{ $count }手のうち{ $seemed }手で石が少なかったものの、実際に優勢だったのは{ $really }手だけです。石数が意味を持つのは終局時だけです。
    }
review-what-decided = 勝敗を分けた手
review-nothing-decided = 双方とも大きなミスはありません。
review-lost = { $move }で{ $loss }石損
review-try-move-again = { $number }手目に再挑戦
review-practise = { $color }のミスを復習
review-kept-as-puzzles = 解けるまで、「問題」で繰り返し出題されます。
review-lost-with = { $color }の敗着は { $move }
review-fell-behind-with = { $color }が形勢を損ねた手は { $move }
review-costliest = { $color }の最大のミスは { $move }
review-slipped-behind = { $color }は少しずつ形勢を損ねました
review-level-after = { $move }のミスはあっても互角
review-advice = { $color }の課題は{ $theme }です（ミス{ $count }回）。

## room

room-heading = オンライン対局
room-unknown = 対局が見つかりません
room-unknown-explanation = リンクが間違っているか、対局の保存期間が過ぎています。リンクを送り直してもらうか、新しく対局を始めてください。
room-called-off = 対局は中止されました
room-called-off-explanation = この対局は、相手が参加する前に終了しました。
room-called-off-by-host = 相手が参加する前に、作成者が対局を取り消しました。
room-called-off-by-time = 時間内に参加者がいませんでした。
room-free-seat = 空席
room-you = あなた
room-shortened = { $start }…
room-title-waiting = 相手を待っています
room-title-invitation = 対局に参加
room-title-your-turn = ● あなたの番
room-title-rematch = ● 再戦しますか？
room-title-players = { $black } – { $white }
room-reconnecting = 再接続中…
room-reconnecting-with-move = 再接続中…着手は接続後に送信します。
room-reconnecting-with-clock = 再接続中…時計は進んでいるかもしれません。
room-offline-on-the-clock = オフラインです。持ち時間は減っています。
room-clocks-stopped = 着手を保存できません。時計は停止中です。
room-move-delayed = 着手はまだ未保存です。再試行中…
room-outdated = サイトが更新されました。再読み込みしてください。
room-not-connected = まだ接続されていません。少し待ってからお試しください。
room-may-not-have-arrived = 接続が切れたため、届いていない可能性があります。
room-cookie-not-kept = 対局にはCookieが必要ですが、このブラウザでは保存されませんでした。
room-invite = 友達を招待
room-invite-explanation = リンクを送るか、QRコードを見せてください。最初に参加した人と対局します。
room-looking = 相手を募集中
room-you-play = あなたは{ $color }番
room-cancel = 対局を取り消す
room-seat-stays-free = 誰かが参加するまで待ち続けます。
room-computer-sits = 誰も来なければ、コンピューター（{ $level }）が相手をします。
room-computer-sits-in = 誰も来なければ、あと{ $time }でコンピューター（{ $level }）が相手をします。
room-play-computer-now = 今すぐコンピューター戦
room-keep-waiting = 待ち続ける
room-opponent-has-come = ちょうど相手が来たため、対局が始まりました。
room-invites = { $host }から対局のお誘い
room-you-would-play = 参加すると{ $color }番になります。
room-rule-fewest = 最後に石の少ないほうが勝ちです。
room-rule-open = 最初に中央の4マスを埋めます。
room-rule-rated = 結果はレートに反映されます。
room-host-away = 招待した人は今、席を外しています。
room-join = 対局に参加
room-sign-in-to-join = ログインして参加
room-watch = 観戦
room-seat-taken = ほかの人が先に参加したため、観戦になります。
room-you-play-against = { $color }番で{ $opponent }と対局します。
room-you-play-and-start = { $color }番で{ $opponent }と対局します。あなたの番です。
room-your-turn = あなたの番
room-to-move = { $color }の番
room-counting = 石を数えています…
room-waiting-for-second = 2人目を待っています
room-sign-in-to-go-on = ログインして続行
room-most-wins = { $variant }・多いほうが勝ち
room-fewest-wins = { $variant }・少ないほうが勝ち
room-earlier-position = 前の局面を表示しています。
room-first-move-within = 初手の期限まで{ $time }
room-time-for-move = この手の残り時間
room-next-game = 次の対局
room-seconds-left = 残り{ $seconds }秒です。
room-tap-over = 対局は終了しました。
room-tap-waiting = 対局はまだ始まっていません。
room-tap-watching = この対局は観戦中です。
room-tap-earlier-position = 前の局面を表示していました。現在の局面に戻ります。
room-tap-pending = 直前の手を送信中です。
room-tap-not-your-turn = 相手の番です。
room-undo = 待った
room-draw = 引分
room-accept = 受ける
room-decline = 断る
room-withdraw = 取り下げ
room-offers-draw = { $name }が引き分けを提案
room-asks-to-undo =
    { $replies ->
        [0] { $name }が待ったを希望
       *[other] { $name }が待ったを希望（あなたの{ $replies }手も戻ります）
    }
room-you-offered-draw = 引き分けを提案中
room-you-asked-to-undo =
    { $replies ->
        [0] 待ったを申し込み中
       *[other] 待ったを申し込み中（相手の{ $replies }手も戻ります）
    }
room-undo-agreed = { $name }が同意したため、手を戻しました。
room-offer-lapsed = 着手があったため、申し込みは無効になりました。
room-offer-declined = 申し込みは断られました。
room-offer-withdrawn = 申し込みは取り下げられました。
room-resign = 投了
room-resign-question = 投了しますか？
room-resign-loses = 相手の勝ちになります。取り消しはできません。
room-resign-aborts = まだ両者の着手がそろっていないため、対局は中止になり、レートは変わりません。
room-waiting-for = { $name }を待っています
room-game-waits = 相手は離席中です。戻るのを待っています。
room-claim-in = 相手は離席中。あと{ $time }で勝ちを申請できます
room-claim-in-hours = 相手は離席中。あと{ $hours }時間で勝ちを申請できます
room-has-left = { $name }が退出しました
room-may-wait = このまま待つこともできます。
room-claim-win = 勝ちを申請
room-call-off = 対局を中止
room-let-computer-finish = 代打ちで続行
room-computer-took-over = 離席していたため、コンピューターが代打ちしています。
room-ask-for-seat = コンピューターとの交代を希望
room-ask-for-seat-back = 席への復帰を申し込む
room-you-asked-for-seat = 交代を申し込み中
room-asks-for-seat = { $name }がコンピューターとの交代を希望
room-withdraw-seat-request = 取り下げる
room-no-longer-asks = { $name }が交代の申し込みを取り下げました。
room-let-them-play = 交代を認める
room-seat-not-given = 交代できませんでした。
room-seat-request-ended = 離席中に、交代の申し込みは終了しました。
room-rematch = 再戦
room-accept-rematch = 再戦を受ける
room-withdraw-rematch = 再戦を取り下げ
room-wants-rematch = { $name }が再戦を希望
room-rematch-off = 再戦は成立しませんでした。
room-played-against-computer = コンピューターとの対局
room-new-game = 新規対局
room-review = 解析
room-running-score = 対戦成績
room-standings = 順位表
room-round-and-board = { $round }回戦・{ $board }番卓
room-about = この対局について
room-spectators =
    { $count ->
        [0] 観戦者なし
       *[other] 観戦者{ $count }人
    }
room-share = 共有
room-share-title = この対局を共有
room-share-explanation = リンクを知っている人は誰でも観戦できます。
room-share-sheet-title = { $site }でリバーシ
room-link = リンク
room-copy-link = リンクをコピー
room-link-copied = リンクをコピーしました。
room-link-pending = 接続が戻ると、リンクが表示されます。
room-qr-code = リンクのQRコード
room-switch-device = 端末を変更
room-switch-device-title = 別の端末で続ける
room-switch-device-explanation = このリンクを開いた人は、あなたとしてこの対局を打ち、過去の対局も見られます。他人には教えないでください。10分以内に1回だけ使えます。
room-take-seat-question = この端末で対局しますか？
room-take-seat-explanation = 同じ名前と履歴のまま続けられます。この端末でできるのは、この対局とその再戦を打つことだけで、ほかの情報は変更できません。
room-take-seat-advice = 新しいリンクを作るには、対局中の端末で「端末を変更」を押してください。
room-take-seat = 席に着く
room-unlink = ここでの対局をやめる
room-unlink-question = この端末での対局をやめますか？
room-unlink-explanation = 対局はもう一方の端末で続きます。この端末に戻るには、新しいリンクが必要です。
room-unlinked = この端末は対局からログアウトされました。現在は観戦中です。
room-seat-moved = 席が移動しました。現在は観戦中です。
room-chat = チャット
room-messages = メッセージ一覧
room-message = メッセージ
room-send = 送信
room-chat-empty = まだ発言はありません。
room-chat-placeholder = メッセージを入力
room-chat-to-spectators = ほかの観戦者に送信
room-is-watching = （観戦中）
room-said = { $name }：{ $line }
room-say-hello = こんにちは
room-say-good-luck = お願いします
room-say-nice-move = いい手！
room-say-good-game = いい対局でした
room-say-thanks = ありがとう
room-say-bye = ではまた

## rules

rules-black = 黒
rules-white = 白
rules-off-board = そのマスは盤の外です
rules-occupied = そのマスにはすでに石があります
rules-outside-centre = 最初の4石は中央のマスに置きます
rules-flips-nothing = そのマスでは石を返せません
rules-game-over = すでに終局しています
rules-illegal-move = { $number }手目（{ $square }）は打てません：{ $reason }
rules-bad-square = 座標はf5のように、a〜jの英字と1〜10の数字で表します
rules-bad-board-length = 盤のマス数は36、64、100のいずれかで、{ $length }にはできません
rules-bad-board-character = マスはX、O、-のいずれかで表し、{ $character }は使えません
rules-bad-size = 盤のサイズは6、8、10のいずれかで、{ $side }にはできません
rules-bad-level = レベルはeasy、normal、hard、expertのいずれかです
rules-bad-initial-time = initial_msは1000〜10800000（3時間）で、{ $given }にはできません
rules-bad-increment = increment_msは0〜180000（3分）で、{ $given }にはできません

## search

search-opening = { $name }定石

## storage

storage-safari = Safariでは、7日間アクセスがないと学習記録が消えます。
storage-more = 残す方法
storage-offline-ready = オフラインで使えます。
storage-offline-under-way = オフライン用コピーを作成中…
storage-offline-missing = オフライン用コピーはまだありません。
storage-offline-needs-https = オフライン用コピーには、httpsのURLが必要です。
storage-offline-refused = このブラウザでは、オフライン用コピーを作れません。
storage-kept = このブラウザは、データの保持を許可しています。
storage-not-kept = このブラウザは、データの保持を許可していません。
storage-declined = ブラウザに拒否されました。このサイトをブックマークするか、ホーム画面に追加すると、許可されることがあります。
storage-cannot-ask = この環境では保持を求められません。httpsのURLと、新しいブラウザが必要です。
storage-ask = ブラウザに保持を求める
storage-progress-on-device = 学習記録はこの端末に保存されています。アカウントがあれば、ほかの端末にも引き継げます。
storage-progress-in-account = 学習記録はアカウントに保存されています。
storage-progress-unsent = 最新の学習記録は、今のところこの端末にしかありません。{ $why }

## tournament

tournament-title = 大会
tournament-lead = オンラインでも対面でも、クラブの例会を開けます。アカウントは不要です。
tournament-yours = 自分の大会
tournament-public-ones = 公開大会
tournament-none-public = 公開されている大会はまだありません。
tournament-organiser = 主催者
tournament-place-of = { $players }人中{ $place }位
tournament-unknown = 大会が見つかりません
tournament-unknown-explanation = リンクが間違っているかもしれません。主催者にもう一度確認してください。
tournament-swiss = スイス式
tournament-round-robin = 総当たり
tournament-double-round-robin = 2回総当たり
tournament-real-boards = 対面
tournament-not-started = 開始前
tournament-finished = 終了
tournament-called-off = 中止
tournament-round = { $round }回戦
tournament-round-of = { $round }回戦（全{ $rounds }回）
tournament-round-and-board = { $round }回戦・{ $board }番卓
tournament-board = { $board }番卓
tournament-player = 選手
tournament-player-count = { $count }人
tournament-former-player = 元参加者
tournament-by-resignation = 投了
tournament-on-time = 時間切れ
tournament-by-agreement = 合意
tournament-no-show = 欠席
tournament-score-with-cause = { $score }（{ $cause }）
tournament-bye = 不戦勝
tournament-has-bye = { $name }は不戦勝です。
tournament-opening = どの対局も{ $moves }から始めます。
tournament-podium = 入賞者
tournament-points-of = 勝ち点{ $points }
tournament-points-and-quotient = 勝ち点{ $points }、BP{ $quotient }
tournament-points-and-discs = 勝ち点{ $points }、石数{ $discs }
tournament-and-more = ほか{ $count }人
tournament-new-title = 新しい大会
tournament-create = 大会を作成
tournament-name = 名前
tournament-name-placeholder = 木曜の例会
tournament-system = 方式
tournament-double = 2回ずつ
tournament-swiss-hint = 成績の近い人同士が対戦。256人まで。
tournament-round-robin-hint = 全員と1回ずつ対戦。64人まで。
tournament-double-hint = 全員と黒番、白番で1回ずつ対戦。
tournament-rounds = 回戦数
tournament-venue = 対局方法
tournament-online = オンライン
tournament-online-hint = 各自のスマホが自動で対局に移ります。
tournament-real-boards-hint = 組み合わせを印刷し、石数を入力します。
tournament-no-clock-hint = いちばん遅い対局が終わるまで待ちます。
tournament-more-options = 詳細設定
tournament-later-rounds = 2回戦以降の開始
tournament-on-a-press = 開始を押したとき
tournament-after-seconds = { $seconds }秒後に自動で
tournament-after-minutes = { $minutes }分後に自動で
tournament-public = 一覧に公開する
tournament-chat = 対局中のチャット
tournament-entry-open = 各自での参加登録を許可
tournament-rated-hint = レート戦の大会では、全員のログインが必要です。
tournament-rated-needs-sign-in = レート戦の大会を作るにはログインしてください。
tournament-coefficient = ブライトウェル係数（同点時）
tournament-coefficient-placeholder = 盤のマス数÷回戦数
tournament-your-part = 参加状況
tournament-join = 参加
tournament-join-as = { $name }として参加します。
tournament-play-too = 自分も参加する
tournament-needs-account = レート戦の大会のため、アカウントが必要です
tournament-entry-closed = 受付は終了しました。主催者に追加を依頼してください
tournament-full = 定員に達しました
tournament-you-are-in = { $name }として参加中
tournament-keep-page-open = このページを開いたままお待ちください。回戦が始まると、自動で対局に移ります。
tournament-namesake-listed = 主催者も「{ $name }」という選手を登録しています。ご本人の場合は、二重に組まれないよう主催者に伝えてください。
tournament-you-have-bye = 不戦勝で、勝ち点1が入ります
tournament-you-play = { $board }番卓：{ $color }番で{ $opponent }と対局
tournament-go-to-board = 自分の対局へ
tournament-tell-the-organiser = 終局したら、石を数えて主催者に伝えてください。
tournament-you-beat = { $opponent }に{ $score }で勝ち
tournament-you-lost-to = { $opponent }に{ $score }で負け
tournament-you-drew = { $opponent }と引き分け
tournament-opponent-absent = { $opponent }の欠席により勝ち
tournament-you-were-absent = { $opponent }との対局を欠席しました
tournament-you-left = 棄権しました
tournament-you-missed = 初手を打たなかったため、負けになりました
tournament-you-were-taken-out = 主催者により除外されました
tournament-not-paired-until-return = 復帰するまで、以降の回戦には組まれません。
tournament-come-back = 大会に復帰する
tournament-your-place = { $players }人中{ $place }位、勝ち点{ $points }
tournament-withdraw = 棄権
tournament-withdraw-question = 大会を棄権しますか？
tournament-withdraw-explanation = 以降の対局は組まれません。進行中の対局は続き、あとで復帰もできます。
tournament-games-in-play = { $count }局が対局中です。
tournament-round-starts-in = { $round }回戦の開始まで、あと{ $time }です。
tournament-round-is-next = 主催者が{ $round }回戦を始めるまでお待ちください。
tournament-seat-question = この端末で対局しますか？
tournament-seat-explanation = 主催者が特定の選手のために作ったリンクです。その選手の席、勝ち点、進行中の対局を、この端末が引き継ぎます。
tournament-take-seat = 席に着く
tournament-assist-question = 大会の進行を手伝いますか？
tournament-assist-explanation = 進行係は、回戦の開始、結果の入力、選手の管理ができます。
tournament-assist = 進行係になる
tournament-controls = 進行管理
tournament-ready-count =
    { $count ->
        [0] まだ参加者はいません。
       *[other] { $count }人が参加しています。
    }
tournament-needs-two = 開始には2人以上必要です。投影画面を開くと、QRコードから参加してもらえます。
tournament-too-few-left = 開始には2人以上必要です。順位表から選手を復帰させるか、大会を終了してください。
tournament-could-not-pair = { $round }回戦の組み合わせを作れませんでした。手動で組むか、選手を追加するか、大会を終了してください。
tournament-too-many-rounds = { $players }人で組めるのは{ $rounds }回戦までです。回戦数は「設定」で変更できます。
tournament-second-meetings = { $players }人で{ $rounds }回戦を行うと、同じ相手と2回当たる人が出ます。
tournament-still-correctable = 大会は終了しました。結果はまだ訂正できます。
tournament-start-round = { $round }回戦を開始
tournament-projector = 投影画面
tournament-options = 設定
tournament-take-back-round = { $round }回戦を取り消す
tournament-take-back = 取り消す
tournament-take-back-question = この回戦を取り消しますか？
tournament-take-back-explanation = この回戦の対局を閉じ、組み合わせをやり直せます。取り消せるのは、いずれかの対局で両者が着手するまでです。
tournament-end-now = 終了する
tournament-end = 終了
tournament-end-question = 大会をここで終了しますか？
tournament-end-explanation = 現在の順位で確定します。あとで再開もできます。
tournament-call-off-explanation = まだ1回戦も行われていないため、中止になります。あとで再開もできます。
tournament-reopen = 再開
tournament-assistants = 進行係
tournament-assistants-explanation = このリンクを開いた人は、進行管理の操作ができるようになります。24時間以内に1回だけ使えます。
tournament-remove = 外す
tournament-add-players = 選手を追加
tournament-add-explanation = 端末を持たず、実物の盤で打つ人を登録します。
tournament-names = 名前を1行に1人ずつ、または表計算ソフトから貼り付け
tournament-add = 追加
tournament-added = { $count }人を追加しました。
tournament-name-headings = 名前|お名前|なまえ|氏名|姓名|名|選手|選手名|選手氏名|参加者|参加者名|参加者氏名|出場者|出場者名|対局者|対局者名|プレイヤー名|生徒名|生徒氏名|児童名|児童氏名
tournament-family-name-headings = 姓|氏|名字|苗字
tournament-number-headings = 会員番号|会員no|会員no.|会員id|連盟番号|連盟会員番号|連盟id|wof番号
tournament-several-a-line = 1行に複数の選手
tournament-column-with = 「{ $sample }」の列
tournament-full-name = { $family } { $given }
tournament-family-name = 姓
tournament-federation-number = 連盟の会員番号
tournament-leave-out = 使わない
tournament-preview = 追加される選手
tournament-namesake-entered = 同じ名前が登録済み
tournament-no-names = 名前を1人以上入力してください。
tournament-line-without-name = 「{ $line }」の行に名前がありません。
tournament-not-a-number = 「{ $typed }」は会員番号として使えません。数字だけで入力してください。
tournament-edit-player = { $name }を編集
tournament-take-out = 除外
tournament-bring-back = 復帰させる
tournament-seat-link = 別の端末用のリンク
tournament-seat-link-explanation = このリンクを開いた人は{ $name }として対局を続けられるため、本人以外には見せないでください。24時間以内に1回だけ使えます。
tournament-mark-absent = 欠席
tournament-mark-withdrawn = 棄権
tournament-mark-no-device = 端末なし
tournament-pair-by-hand = 手動で組む
tournament-pair-by-hand-explanation = 卓ごとに、黒、白の順で選手をタップします。1人だけの卓は不戦勝になります。
tournament-seat-at = { $board }番卓の{ $color }
tournament-pair = { $black } – { $white }
tournament-have-met = この2人は対戦済みです。
tournament-had-bye = 以前にも不戦勝がありました。
tournament-sitting-out =
    { $count ->
        [0] 全員の組み合わせが決まりました。
       *[other] { $count }人がこの回戦を休みます。
    }
tournament-start-the-round = 回戦を開始
tournament-result = 結果
tournament-edit-result = 結果を入力・訂正
tournament-discs-of = { $name }の石数
tournament-type-discs-on-board = 盤上の石数を入力してください。片方を入れると、もう片方は自動で入ります。
tournament-counts-as-win = { $score }で{ $name }の勝ちです。
tournament-counts-as-draw = 引き分けです。
tournament-ends-game-in-play = この対局は進行中です。結果を入力すると終了します。
tournament-type-both-counts = 両者の石数を0〜{ $squares }で入力してください。
tournament-too-many-discs = 石数の合計が、盤のマス数（{ $squares }）を超えています。
tournament-too-few-discs = 終局時の石は、合計4石以上になるはずです。
tournament-other-endings = 最後まで打たなかった場合
tournament-resigned = { $name }が投了
tournament-lost-on-time = { $name }が時間切れ
tournament-did-not-come = { $name }が欠席
tournament-neither-came = 両者が欠席
tournament-clear-result = 結果を消去
tournament-show = 表示
tournament-standings = 順位表
tournament-pairings = 組合せ
tournament-cross-table = 星取表
tournament-changes = 履歴
tournament-no-players = 参加した選手がここに表示されます。
tournament-no-rounds = 組み合わせはまだありません。
tournament-no-changes = 手動での変更はありません。
tournament-place = 順位
tournament-points = 勝ち点
tournament-quotient = ブライトウェルポイント
tournament-quotient-short = BP
tournament-discs = 石数
tournament-earlier-round = 前の回戦
tournament-later-round = 次の回戦
tournament-watch-board = { $board }番卓を観戦
tournament-replay-board = { $board }番卓の棋譜を再生
tournament-round-short = { $round }回
tournament-in-play = 対局中
tournament-cell-played = { $color }番で{ $opponent }と対局：{ $score }、勝ち点{ $points }
tournament-cell-in-play = { $color }番で{ $opponent }と対局中
tournament-cell-missed = 対局なし
tournament-cross-table-key = 石の色はその選手の手番を、数字は対戦相手の行番号を表します。
tournament-change-corrected = { $round }回戦・{ $board }番卓：{ $before }を{ $after }に訂正しました。
tournament-change-decided = { $round }回戦・{ $board }番卓：{ $after }と裁定しました。
tournament-change-cleared = { $round }回戦・{ $board }番卓：{ $before }を消去しました。
tournament-change-paired-by-hand = { $round }回戦を手動で組みました。
tournament-change-taken-back = { $round }回戦を取り消しました。
tournament-change-no-pairing = { $round }回戦の組み合わせを作れず、主催者の対応を待っています。
tournament-change-entered = { $name }が途中から参加しました。
tournament-change-left = { $name }が棄権しました。
tournament-change-no-show = { $name }は初手を打たなかったため、復帰するまで組み合わせから外れます。
tournament-change-removed = { $name }を除外しました。
tournament-change-gone = { $name }は参加できなくなりました。
tournament-change-returned = { $name }が復帰しました。
tournament-change-new-device = { $name }が端末を変更しました。
tournament-change-renamed = 選手の名前を{ $name }に変更しました。
tournament-change-assistant-added = { $name }が進行係になりました。
tournament-change-assistant-removed = { $name }が進行係から外れました。
tournament-change-rounds = 全{ $rounds }回戦に変更しました。
tournament-change-ended = 大会を途中で終了しました。
tournament-change-reopened = 大会を再開しました。
tournament-change-unknown = 変更がありましたが、ページが古いため表示できません。
tournament-about = この大会について
tournament-run-by = 主催：{ $name }
tournament-share-title = この大会を共有
tournament-share-explanation = リンクを知っている人は誰でも経過を見られ、受付中なら参加もできます。
tournament-all-boards = 全卓中継
tournament-print = 印刷
tournament-download = ダウンロード
tournament-standings-file = 表計算ソフト用の順位表（CSV）
tournament-games-file = 棋譜（PGN）
tournament-elo-file = 連盟提出用の結果（.ELO）
tournament-country = 連盟提出用ファイルの国名
tournament-country-placeholder = JPNなどの英字3文字
tournament-scoring = 順位の決め方
tournament-rule-points = 勝ちと不戦勝は勝ち点1、引き分けは½です。同点の場合は、ブライトウェルポイント（BP）、石数の順で決めます。
tournament-rule-quotient = BPは、各対局の「自分の石数＋相手の勝ち点×{ NUMBER($coefficient) }」の合計です。
tournament-rule-discs = 空きマスは勝者に加算します。投了と時間切れは、勝者が{ $squares }石、敗者が0石です。不戦勝や相手の欠席では、勝者が{ $bye }石です。
tournament-rule-fewest = この大会は石の少ないほうが勝ちなので、相手の石数を自分の石数として数えます。
tournament-rule-first-move = 期限内に初手を打たないと負けになり、復帰するまで以降の回戦には組まれません。
tournament-wall-title = { $name }：全卓中継
tournament-scan-to-join = 読み取って参加
tournament-scan-to-follow = 読み取って観戦
tournament-part-of = { $part }/{ $parts }
tournament-full-screen = 全画面
tournament-leave-wall = 大会ページに戻る

## watch

watch-title = 観戦
watch-live = 中継中。終局後は次の対局へ。
watch-deserted = 対局者が離席中です。
watch-joined = 交代の申し込み中は切り替わりません。
watch-rematch-possible = 終局。再戦があるかもしれません。
watch-rematch-offered = 終局。再戦の申し込みがあります。
watch-over = 終局。次の対局を探しています…
watch-stay = ここに残る
watch-nothing = 観戦できる対局はありません
watch-nothing-explanation = オンラインの間は、次の公開対局が始まるとすぐ、ここに表示されます。
