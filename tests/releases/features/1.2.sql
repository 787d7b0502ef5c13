BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0009');
CREATE TABLE champions (
	user_id BIGINT NOT NULL, 
	guild_id BIGINT NOT NULL, 
	role_id BIGINT NOT NULL, 
	PRIMARY KEY (user_id, guild_id, role_id)
);
INSERT INTO "champions" VALUES(1456074443980800016,1456074443980800011,1456074452377796609);
CREATE TABLE club_duties (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	guild_id BIGINT NOT NULL, 
	action TEXT NOT NULL, 
	subject TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	queued_at DOUBLE NOT NULL
);
CREATE TABLE clubs (
	guild_id BIGINT NOT NULL, 
	discord_language TEXT NOT NULL, 
	results_channel_id BIGINT, 
	season_ends_at DOUBLE, 
	role_id BIGINT, 
	role_chosen_by BIGINT, role_confirmed BOOLEAN DEFAULT 0 NOT NULL, restored BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (guild_id)
);
INSERT INTO "clubs" VALUES(1456074443980800011,'en',1456074452377796611,1769904000.0,1456074452377796609,1456074443980800016,0,0);
CREATE TABLE daily_attempts (
	user_id BIGINT NOT NULL, 
	day INTEGER NOT NULL, 
	game_id INTEGER NOT NULL, 
	score INTEGER, finished_at DOUBLE, 
	PRIMARY KEY (user_id, day)
);
INSERT INTO "daily_attempts" VALUES(1456074443980800017,20454,12,NULL,NULL);
INSERT INTO "daily_attempts" VALUES(1456074443980800016,20454,17,-6,1.76722563501704692841e+09);
INSERT INTO "daily_attempts" VALUES(1456074443980800015,20454,18,NULL,NULL);
CREATE TABLE daily_deals (
	day INTEGER NOT NULL, 
	seed TEXT NOT NULL, 
	hard_score INTEGER, 
	PRIMARY KEY (day)
);
INSERT INTO "daily_deals" VALUES(20454,'seed13',31);
CREATE TABLE daily_entries (
	day INTEGER NOT NULL, 
	guild_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	PRIMARY KEY (day, guild_id, user_id)
);
INSERT INTO "daily_entries" VALUES(20454,1456074443980800011,1456074443980800017);
INSERT INTO "daily_entries" VALUES(20454,1456074443980800011,1456074443980800016);
CREATE TABLE daily_marks (
	day INTEGER NOT NULL, 
	mark TEXT NOT NULL, 
	PRIMARY KEY (day, mark)
);
INSERT INTO "daily_marks" VALUES(20454,'850f3e2be17374dc');
INSERT INTO "daily_marks" VALUES(20454,'de77f9427794c3c5');
INSERT INTO "daily_marks" VALUES(20454,'9abdc4d96d908d43');
CREATE TABLE daily_reminders (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	user_id BIGINT NOT NULL, 
	due_at DOUBLE NOT NULL, 
	ignored INTEGER NOT NULL, 
	UNIQUE (user_id)
);
INSERT INTO "daily_reminders" VALUES(1,1456074443980800016,1767312000.0,0);
CREATE TABLE "games" (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	guild_id BIGINT, 
	open_channel_id BIGINT, 
	status TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	due_at DOUBLE, 
	format INTEGER NOT NULL, 
	state TEXT NOT NULL, 
	outbox TEXT DEFAULT '{}' NOT NULL, 
	urgency INTEGER DEFAULT '2' NOT NULL, 
	private BOOLEAN DEFAULT 0 NOT NULL, ended_at DOUBLE, packed BLOB, 
	UNIQUE (open_channel_id)
);
INSERT INTO "games" VALUES(1,1456074443980800011,1456074448179298304,'playing',15,1.7672904010010008812e+09,3,'{"place":{"guild_id":1456074443980800011,"channel_id":1456074448179298304,"guild_name":"Card Club","channel_name":"table","language":"en","owner_id":null,"parent_id":null,"own_thread":false},"setup":{"rule_set":"mau_mau","pace":"daily","house":{"target":null,"hand_size":null,"draw_until_fit":null,"draw_by_choice":null,"reshuffle":null,"action_cards":null,"chaining":null,"eight_value":null,"ace_value":null,"face_value":null,"rounds":1,"draw_up_to":null,"short_deck":null,"jokers":null,"wild_on_wild":null,"runs":null,"plain_finish":null,"must_call":null,"lowest_wins":null,"card_effects":[["9","reverse"]]},"auto_play":"off"},"seats":[{"name":"Bob","user_id":1456074443980800016,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"Bob","holiday":{"began_at":1767225636.018047,"until":1767398436.018047,"waits_until":1767398436.018047},"days_waited":0},{"name":"Alice","user_id":1456074443980800015,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"Alice","holiday":null,"days_waited":0}],"opened_at":1767225601.001001,"id":1,"status":"playing","ending":null,"kind":"table","part_of":0,"closes_at":null,"hinted":false,"sealed_until":0.0,"dealt_at":1767225601.001001,"moved_at":0.0,"ended_at":0.0,"checkpoint":{"rules":{"hand_size":5,"two_player_hand_size":5,"target":null,"rounds":1,"draw_until_fit":false,"draw_by_choice":true,"reshuffle":true,"action_cards":"none","chaining":"draw_twos","doubled":false,"eight_value":20,"ace_value":11,"face_value":10,"card_effects":[["J","wild"],["7","draw_two"],["8","skip"],["9","reverse"]],"short_deck":true,"jokers":false,"draw_up_to":1,"wild_on_wild":false,"runs":false,"plain_finish":false,"must_call":false,"lowest_wins":false,"countdown":false},"seed":"seed0","target":0,"totals":[0,0],"dealer":0,"round_number":1,"step":0,"left_in_hand":[0,0]},"log":[],"authors":"","seen_round":1,"recaps":[],"votes":[],"live_asked_at":0.0,"slow_pace":null,"moderators":[],"guests":{"invitation_only":false,"invited":[],"barred":[],"arrivals":["ab3ff962"],"requests":[],"offer":null},"lobby_notes":{"hours_ahead":[],"tell_changes_at":null},"shares_channel":false,"rematch_id":null,"clock":{"alarm":"remind","alarm_at":1767290401.001001,"turn":[1,0],"waiting_on":1456074443980800015,"deadline":1767312001.001001,"stopped_at":null,"notice_at":null,"told":true,"told_at":1767225601.001001,"onlookers":[0]},"downtime":0.0}','{"owed":{},"pending":{},"news":[],"sent":[{"recipient":1456074443980800015,"id":1456074595051241543,"says":{"standing":"4f3b17bd","turn":null},"news":{"kind":"on_holiday","about":1456074443980800016,"name":"Bob","mentions":[]},"open_in":"","open_until":0.0},{"recipient":1456074443980800016,"id":1456074448179298321,"says":{"standing":"de0d1538","turn":null},"news":null,"open_in":"","open_until":0.0},{"recipient":1456074443980800015,"id":1456074448179298327,"says":{"standing":"de0d1538","turn":"(1, 0) daily"},"news":null,"open_in":"","open_until":0.0}],"last_number":12,"mentions":[],"summaries":[],"dealer_seat":0,"watched":true,"held_until":null,"table_id":1456074448179298323,"old_table_id":null,"lasting_hand":null,"posted_at":1767225601.001001,"table_after":1767225636.018047,"blocked_since":null,"missing_permissions":[]}',2,0,NULL,NULL);
INSERT INTO "games" VALUES(2,1456074443980800011,NULL,'finished',22,NULL,3,'','',2,0,1.76722560600602507591e+09,X'78BB8EB9DA8BE598BD6EDB3010C75F4570D7A0202952A2860CAA8A2288A722DD8CC0901DA51F512C23928A1679B0EE7DB21E7914454A8A3F626430BAD8F491A6281EF9BFFBDD6428A75C4424E69C878924921042E920B29B01114FE2902554303688F51968469095ED6A1CF4BFA815C319FEFB27F8648438C8DA6DF08E1E970E8C57C9FDEC40A9DD7F9A1CD06E85DB6553D97B037AD72CEF0A751FD1F2A37AD02A650EADF21FAC4B7DDB09DB8DED879302DA8AC1D39EAB162ECA3A2FFB6402EE16984000FB5783F75C16F7F7C5BA393A6F494BB5916EF232F2BA787D3AB3A030C105252145CDAE7B8971339C67ABE094A15ED75A9ECC33F415AC97F6519BE257E368D163FE1B66428933FF78ACEE0A5843E168D4287FD299439F5AE49085B48D2BB44ECA339E116F029E43CC05D4B50755B026E2A568DD3E1F9AA77DA856BBBD129DEA95848B039D42CED3277C9F4F708F0FF508286E55EEF6497CFA4D890E750AE3E7E995709F57BA7DDEED970183C451CC18B843BC274410229149D8B14C52B57A159BC605137A2A988C17E7804AD71941674498F0C065DCF9162043CF036486816EB198C91946D5D9EDAD1F7ECDFC5DFC353FDD904D87F1185F19E3B119EF07E4EE7CF711B9BBD96E4836B635EC6DA3F262B788A2294C7DB19751CC8331328431DAC1189982310FC7125B119357977D052DB50536C36B32D3BDF2E6D2317277C047B7E7DA69EB1ADCDC56D58C35B555386310B6C6969A429B8787F916C030579FB9FAC60F340C6891EEA5C5380B74798E65419405BA66E7D1234834950382640382BC08C50022D1E271E4C2D03FCCAE9AB02BD8808DC086D32932D3506F3E02D030600E6E32859B9483EDFA061A628CA73402DB5C75C690E4CFAFA02161F867D548266896802D854E4661B8500D367E2253AB101934380C0F5543C0F0543522E8D2C5D10E8135215680329B09202EBFFF045CAA1F5C86AAE1862C11044C20C218A1FDFF66140D1102A4E2C966C465B5022DDBE0529F15893C81A47FD328A3463745596AE0FEEA48FD59A138FEE89F053B581905D44585E339BD56B1704CEC617802B2A3D0EE22768BBF098D692C1329E5AB007E227E7A383FD17F14DCFF03853329B1');
INSERT INTO "games" VALUES(3,1456074443980800011,NULL,'finished',32,NULL,3,'','',2,0,1.7672256100102250576e+09,X'78BB8EB9DA8BE5585D4FDB3014FD2B57ECB542766227F1A43DA06452044F8CBD15548552364696209AA04DFCB0BDEF97ED5EDB499CA42B29150F4055B58E9D0FC7C7F7DE73CEC652CE850C582884F055C422C618E783CA6E4F887818845E24423F1AD4FA187306C4797D392EFA5F69C6B887FFFE812F75419904E2FA0E3E78BBB181F124459F1C50B27BA7DC803733BC5B54651B3698EEAAC5D58AC2D1F4FC286F7592B27B96E0C379D17F7BC3BA68C771A3606A35B5B3DD5635C6C932CB3B2E81A1855D98FFBA57C3F75CACAEAF57CB6A67DA92640FAB1E7519811E3D9FCCCC39DE60C659E0998CBDEE128CCB6F1EDBFCED0993ADD73A399962AAE36FBD304FE294437ED97A8FA1214221993A8CA460220A71B9B2DF785B93EDEC147F96572B9CD0CA4957232AA54944C73232242475E5E65C87FD8CEF68A2C2EC497C096192012688B68BF5D89A5DF3A98C0D23BDCCB76314EE855120679C333E11231EBC078C9A459F0AD2E7FB9B623B466ADF38527E381122F60610924F2164577C2A404739558CAD08C9BD10F239663A5F4D84287A0310794F41D4ACF9768C066A92088F87D0A843C614579E5197FEAEEAB2ACF52C8ACA9598DEBE12733C394772DA418E177186AD9E041D0FBE8424E5AF43920E39CB7C7E101D1882747071D16752F6FE0D95B2872EFBE2436A655ED9502B7B7E9F5B35FBBB23574D94BBECCAF62D716D2B5238AE1DA6F534FD89FF8BEA595F587B4361CD1B61CD3609EB595F5C9FB426A7B649B5616A05F771EB849EB696A9762F3B6FD39E69DCC5E64876B66A74F6A9355FB589DA5C90BA17A8D6960DAC0FDA97F9F8C932FAA16F669B197D07AA9F4F51FD320519C3710C41022A016D9C9E9C4198824AE13885A304BC04440232813001CE12D036EB510A1E8EC620625031F6C7701A839FC069323012849C857226FB7E0273FD041E7638B6D0BA9D3D6F616EC30F1F434D5C2E6CF87AB5B0C1CC8A8D0C081F3C2060CE0B2EC0779C07FFA3C23E897D92060360F832D40A51DC1162D88CF062410D85A789F4BCF0D80643834C0E82129B437323C03E1FFB140D0ABC5B400D7A681063831EAAFDEEC6FED0EE408932B6D86086E4370F2895D7B7AE7E5E634C2D8C0AB492C65415BD675ECC41C19A82C9E5BE9543797989D9AF30537D24197A8F45E0BBD6B17476B5CA736DB67C738AC3ABB261CC41F72C5CC1D2E64C6D28EDEED1ACA97A8EDD1AE9ED61D798D4BCCDAD69AD0FA90219463E1E3FCBBCD950717B56CE86F19D8C9D7FE01BBF08');
INSERT INTO "games" VALUES(4,1456074443980800011,1456074481767284750,'playing',2,1.76729040900920891762e+09,3,'{"place":{"guild_id":1456074443980800011,"channel_id":1456074481767284750,"guild_name":"Card Club","channel_name":"Table 2 · Running Cup #2","language":"en","owner_id":null,"parent_id":1456074443980800014,"own_thread":true},"setup":{"rule_set":"classic","pace":"daily","house":{"target":null,"hand_size":null,"draw_until_fit":null,"draw_by_choice":null,"reshuffle":null,"action_cards":null,"chaining":null,"eight_value":null,"ace_value":null,"face_value":null,"rounds":1,"draw_up_to":null,"short_deck":null,"jokers":null,"wild_on_wild":null,"runs":null,"plain_finish":null,"must_call":null,"lowest_wins":null,"card_effects":null},"auto_play":"forced"},"seats":[{"name":"Bob","user_id":1456074443980800016,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"Bob","holiday":null,"days_waited":0},{"name":"Frank","user_id":1456074443980800020,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"Frank","holiday":null,"days_waited":0},{"name":"Grace","user_id":1456074443980800021,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"Grace","holiday":null,"days_waited":0}],"opened_at":1767225609.009209,"id":4,"status":"playing","ending":null,"kind":"tournament","part_of":2,"closes_at":null,"hinted":false,"sealed_until":0.0,"dealt_at":1767225609.009209,"moved_at":0.0,"ended_at":0.0,"checkpoint":{"rules":{"hand_size":5,"two_player_hand_size":5,"target":null,"rounds":1,"draw_until_fit":true,"draw_by_choice":false,"reshuffle":false,"action_cards":"none","chaining":"none","doubled":false,"eight_value":50,"ace_value":1,"face_value":10,"card_effects":[["8","wild"]],"short_deck":false,"jokers":false,"draw_up_to":1,"wild_on_wild":true,"runs":false,"plain_finish":false,"must_call":false,"lowest_wins":false,"countdown":false},"seed":"seed5","target":0,"totals":[0,0,0],"dealer":0,"round_number":1,"step":0,"left_in_hand":[0,0,0]},"log":[],"authors":"","seen_round":0,"recaps":[],"votes":[],"live_asked_at":0.0,"slow_pace":null,"moderators":[],"guests":{"invitation_only":false,"invited":[],"barred":[],"arrivals":[],"requests":[],"offer":null},"lobby_notes":{"hours_ahead":[],"tell_changes_at":null},"shares_channel":false,"rematch_id":null,"clock":{"alarm":"remind","alarm_at":1767290409.009209,"turn":[1,0],"waiting_on":1456074443980800020,"deadline":1767312009.009209,"stopped_at":null,"notice_at":null,"told":true,"told_at":1767225609.009209,"onlookers":[]},"downtime":0.0}','{"owed":{},"pending":{},"news":[],"sent":[{"recipient":1456074443980800016,"id":1456074481767284752,"says":{"standing":"","turn":""},"news":null,"open_in":"","open_until":0.0},{"recipient":1456074443980800020,"id":1456074481767284754,"says":{"standing":"","turn":"(1, 0) daily"},"news":null,"open_in":"","open_until":0.0},{"recipient":1456074443980800021,"id":1456074481767284756,"says":{"standing":"","turn":""},"news":null,"open_in":"","open_until":0.0}],"last_number":4,"mentions":[],"summaries":[],"dealer_seat":null,"watched":false,"held_until":null,"table_id":1456074481767284758,"old_table_id":null,"lasting_hand":null,"posted_at":1767225609.009209,"table_after":1767225609.009209,"blocked_since":null,"missing_permissions":[]}',2,0,NULL,NULL);
INSERT INTO "games" VALUES(5,1456074443980800011,NULL,'finished',36,NULL,3,'','',2,0,1.7672256280080280304e+09,X'78BB8EB9DA8BD598C16EA33010865FA5CA395A798C8DE198660F1139F59C545193926EB708561BB297BE7C676C03C6A6A449B56A9A0B664C6C338CFFF9C683A91C848C9912424469C212C6188097D9CD0332C68648E25844DCCBF573D48C9B7971DC8649BF51D66BCCFC039A7965691F9A15FED9D455BB2350C9EACD634E3BCD587E572F5A7F6C38D297C175D1B51DF058B6FD1803A89A262DB61173C42DB07B283A4CC05D832694B6EED5F03D37F97E9FEFEA6122A9F6FB411CB9ADB63D2209022EBE9C5156A990D314949161D3F72162D1B9BA4BE60F98F78FB52B6D0E6450327FCC714AC742F169E2C34C4A1B0DF7A16B72A0C8B8E0A35C342B28EC465D263FE13260513A059646ADD3E02A9DD6B861DC6D1E00AA58712E639EFC60E8299E1820945F0E84E1BA1C400C3B1D600C3B4F03247F0F20F97B0009DF03207D195AAD26C9C468DEE4FEBE2F8E76FC461DEDAD2BA8E0ABA57965A396F6F9BE5C36A1DDE965B3E75CC1B4B61DFAB6261E715398A65FBAA8CB10181A04662710F8AE3D39B0303C73DA4BB7DD1E08E853026B554E5B1F1964CE5F327BA4D147EBE0E701369C04ECD9E2469F89F4281B816414B301FA9CADEF47415B7854CDD7A544D372BE2EE390C1159A963FD765828FDCE135C5FB14AFC0C26100D0A6A8937B03516784B68C3A690119CE06329C0E6809D9021B8AC65A38BCAF71B8426E2B07E8BF78FE876C78787181F18061B931606413BDD164FDC1FE5BC9302514A04F6B21A1A8B62820A559EA2B91D95FD4D15F9AEDE8E93A2F0A5D5D3C39FAFAADEA0E73D3CD851EACACECE80AEAFCA2E49093BA07E5898073EA13E6142746DAC66A131FF4A55017952A0319AB57B80CF49F55C6BC01C8D32E4D');
INSERT INTO "games" VALUES(6,1456074443980800011,NULL,'finished',56,NULL,3,'','',2,0,1.76722562901003289223e+09,X'78BB8EB9DA8BD5984D8FDA301086FF0AE28CAAB113C7F1A1071A0E9538F54C576861C3B6DD885425F4D23FDFD75F899378C34255ED2E1CB0C7267126F63BCF4C3494B3546424D3344D544E3911313688EC7682C8F09542284A6910EB0B68C6ACA8CEBB71D0F7CAFA16237F4433DF58D8677E853FB74DDD9E082859B37D28F549B3961FF593D11FB71DF59BC1BAF46F7BC1F3B11DC71E806ADAB0D8EE98338EC0FEBEEA3001A70626485BF76878CE6D793894FB264E24F5E110C5914FF5AE4724A30D97DDCE281BC5E442296165F8E443FF656231B1BA0BE6F788FBE72694B6003274307F2871CBC0A2F7A7DD1FB86962CF1CCE616BA21E145917BC948B9695DE76932E13FFE032462A59304A93D7759AB8E434EF8669B70D00506692739171F5811851925820CC5E1D08C7EB0A00713C1800E378F03240F2E700923F0790EC7D00E45086369B793EB79A37BFBBEB8BA3BBBE5747D70D05950DD5D23EB2554B37BF2F977E6B777AE9CF5C2898CEB6876F1BCD23610833F4AB7FF2DB10987904A60B086CCA0E8E8345D82EBA36F27E53B568AB1D4179C34F293E063D53E93045877570C9AE9060AA103C185A76250F67319510E9AA1C7D369FFA0C609DBD04D6553163B49A7D590DA89DAB1EB65388ED5CF5B9DDF5A7C15D80DCD7C5D723CBC0EBEBCF68C831CBB35CCF5AA1A1306B89062758B86E305838FEC779240748605BEAC114B3E04BB444645A069BD48312D32456C3F50D4D29C9270C86A76B80DF31923E54DF7F032E4F4F21719EB0AFB796AC1C295851372FECBFE51C0BCD12FA7D3ACAA8EA1D14E86897FA47A3DD2F08F13703877A76535695494F1E03817E57898BED74F782076BA75B2605BB3EAB39953A3C8CF29B2CBF26C1A120BBB1DA3895DC0C3305CED39B729D48C8EB653E91F1ABF2A0BFB2FD3B47');
INSERT INTO "games" VALUES(7,1456074443980800011,NULL,'finished',131,NULL,3,'','',2,0,1.76722563001203799248e+09,X'78BB8EB9DA8BD558B972DB3010FD158D6A153808102852D874A1B12A8D4AD9A3B1642A87396226A2D2E4E7B3B897877525192B6E042C60025C026FDF7B83A59C6642923CCB32AE155184104A3B95DD4D10522B4998A032539D5A5F00668C8AEAB0EE17FD80ACB758F90730F3C6CA3E0D3BFCBE6AEA782300C99AD56B696E9A8B7CABDF2CFEF8E368BE0CECCBFCC6071E76711CCE00A0A62B8BF1C41CE00A6C5EAA4413E0D64008A02DBD1ABCE7AADC6ECB4D33CC48EAED76908EDC55268B9893F48E9CB89EA52C29C9F88412AD1C14EF7D953883B5D87A9D0AFA0BD4FE4383E10D110D53D05F4B581445CC197567041655EEDEC15D8C21D22246210DE7B2A3FB7A7D3C69F20F92A6B598682962CAE847A48CF253397339389EB10E03CC65CE98901CE09132C2956384F98733C2FEBE1043EC0F22C6D81F3CCD20D97B0C92BDC720E9FFC120BB38B45C8ED5D881DEF8F9B98D8EFEF9011E7D17232AEDC2A57B6507977E7E1B2FC3C94E80192E1C464C1FDB406E1B4348700DB3F4D7FCE8EB38300D1C989CE0C0D672F0441804FE02F5ACB2775E8646B3ACC5A0A37D80FC82F08FC5A7E889F850324066E849329A1A3E603D111ECD0C6B5984874EF1DE246ADFA1B63563AC2FC2A205E2879C29123B685581DAD69A610B3C33BA3A797442928362CD13198D18AC28BCF912DAD3D4B6B68E35867C80A3F6801AF92B7F1D1D434FEA18EB15CD8AD1FC61347B68291A36E16D4943B0A461AAAD697CFFA8A81112548D2C9E7622072D234C4375740E83988698C9CFD34E129837877992A698D141F32934788A65107B343101B1C705342444FC600E316E622AC5C21A48415981510313DE0DE8A9EAEB4F60DBFB374CC1F770CF578E6A7AEAE46A9CFD9EFF4C844D0CB9325FD1D3AEAA5E0322EFDC567F19AEFB030AD317CB96CDECA6AC2AABD73EA382759E92533720E35C27AD05E9AB3D885B417AB9C6DB97A656F6D41E95E212BD4790D87395E298D6EB08274614BF4AFA0D108096108CE314C639C92E5485BF012083866B');
INSERT INTO "games" VALUES(8,1456074443980800011,1456074569860251648,'lobby',2,1767830431.01304,3,'{"place":{"guild_id":1456074443980800011,"channel_id":1456074569860251648,"guild_name":"Card Club","channel_name":"table","language":"en","owner_id":null,"parent_id":null,"own_thread":false},"setup":{"rule_set":"classic","pace":"daily","house":{"target":null,"hand_size":2,"draw_until_fit":null,"draw_by_choice":null,"reshuffle":null,"action_cards":null,"chaining":null,"eight_value":null,"ace_value":null,"face_value":null,"rounds":1,"draw_up_to":null,"short_deck":null,"jokers":null,"wild_on_wild":null,"runs":null,"plain_finish":null,"must_call":null,"lowest_wins":null,"card_effects":null},"auto_play":"off"},"seats":[{"name":"Alice","user_id":1456074443980800015,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"wins":2,"stage_result":null,"has_moved":false,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"Alice","holiday":null,"days_waited":0}],"opened_at":1767225631.01304,"id":8,"status":"lobby","ending":null,"kind":"table","part_of":0,"closes_at":null,"hinted":false,"sealed_until":0.0,"dealt_at":0.0,"moved_at":0.0,"ended_at":0.0,"checkpoint":null,"log":[],"authors":"","seen_round":0,"recaps":[],"votes":[],"live_asked_at":0.0,"slow_pace":null,"moderators":[],"guests":{"invitation_only":false,"invited":["94601caa"],"barred":[],"arrivals":[],"requests":[],"offer":{"is_challenge":false,"awaited":[{"name":"Bob","user_id":1456074443980800016,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"wins":1,"stage_result":null,"has_moved":false,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"Bob","holiday":null,"days_waited":0}],"setup":{"rule_set":"classic","pace":"daily","house":{"target":null,"hand_size":2,"draw_until_fit":null,"draw_by_choice":null,"reshuffle":null,"action_cards":null,"chaining":null,"eight_value":null,"ace_value":null,"face_value":null,"rounds":1,"draw_up_to":null,"short_deck":null,"jokers":null,"wild_on_wild":null,"runs":null,"plain_finish":null,"must_call":null,"lowest_wins":null,"card_effects":null},"auto_play":"off"},"computers":[]}},"lobby_notes":{"hours_ahead":[],"tell_changes_at":null},"shares_channel":false,"rematch_id":null,"clock":{"alarm":"lapse","alarm_at":1767830431.01304,"turn":null,"waiting_on":null,"deadline":null,"stopped_at":null,"notice_at":null,"told":false,"told_at":0.0,"onlookers":[]},"downtime":0.0}','{"owed":{},"pending":{},"news":[],"sent":[{"recipient":1456074443980800016,"id":1456074574058749954,"says":{"standing":"dfa2aff1","turn":null},"news":{"kind":"rematch","about":1456074443980800015,"name":"Alice","mentions":[]},"open_in":"","open_until":0.0}],"last_number":2,"mentions":[],"summaries":[],"dealer_seat":null,"watched":false,"held_until":null,"table_id":1456074574058749955,"old_table_id":null,"lasting_hand":null,"posted_at":1767225631.01304,"table_after":1767225631.01304,"blocked_since":null,"missing_permissions":[]}',2,0,NULL,NULL);
INSERT INTO "games" VALUES(9,1456074443980800011,NULL,'finished',26,NULL,3,'','',2,0,1.76722563101304197311e+09,X'78BB8EB9DA8BD5984D739B301086FF0AE3B3A7B3121282DE52E7C0B5D323783CB183D3340C640AEEA57FBEAB2F1002839DB613278718AF30A065B5EFFB6852CA09E31108C65898C4100300219EB2EB13B860C063C192840B4FEB37D833824D79DA8F45DF76D65B54FE899E7963B24FEC13BEEEDABA5B11D8C9DADD6321579A8EFCA85F54FF31E528DF0C3E97FCEC2E78AABA71AC01EC9A5A16BB8A39E112383C94BD4DC05583216C6DFDD4709EBBE2782C0EEDB423A98FC7493B7257CA2CBA9E645472FCED2E252390C46B4238D7ADB8B1F2BFEC5A945EF782FE80DA7F6ADDF6E6180D29E88F05DED489C81AD535A26F2A171BAEC52E04036364D370A93BFA52EFE793162D278DCC5A3BF7ED2E24CC5CF59F660C9632A6337069BEB00BD5E57CC6C4DF941901B226C093AECCE026CBCCA6613E6D9E6D1691A0944721F9042404A65D74F2EE2E7AF4588EA9F6C6E8C0648F07974D373D67BAE939D34D3E86E9F65B7796ADE295D689D5763B1414737DAB2876D93B22447C85D153D60A63CE1F4A8C2DEC5E63EC8A7345C6C40E98DB567A3857F61531C80F02E7B961400ED4270762C901A6C861C00E7A77476DFE188C889C63E11E6FECCE4E987A98D1BCE25F83FF3DC82097404694066AB7E72E0DBEA601DD04FC3E10F71E7AA068523EC00F70F183D9947439EA220308C9889AEB769D9972368738B7AD0F28808082D9C92B8258C2BE493CA10E9ED0CF3CAF420C4538C4C630C331247028F2A086E695C090D8E4558CBF16695E2578AADA4633A823C90A51A046CF5AA9AF1EFA94CFBFD018372FAE5B6EB0BE76DA151A97A35BAB7A43FF8D97D6D207C9776A1C5259EFB11354FA517F4B5BFA13FBE177656CE5D96D51960AAD9E9C3EF9A1A04B7FE9EF8519AC4DFF50F8783D9135856CD32336A3F13570060E99E91E35076643CAE10094BD89D326A467406D13E35731DC1F935E8254');
INSERT INTO "games" VALUES(10,1456074443980800011,1456074582455746560,'playing',6,1.76722565301504397392e+09,3,'{"place":{"guild_id":1456074443980800011,"channel_id":1456074582455746560,"guild_name":"Card Club","channel_name":"table","language":"en","owner_id":null,"parent_id":null,"own_thread":false},"setup":{"rule_set":"classic","pace":"daily","house":{"target":null,"hand_size":2,"draw_until_fit":null,"draw_by_choice":null,"reshuffle":null,"action_cards":null,"chaining":null,"eight_value":null,"ace_value":null,"face_value":null,"rounds":1,"draw_up_to":null,"short_deck":null,"jokers":null,"wild_on_wild":null,"runs":null,"plain_finish":null,"must_call":null,"lowest_wins":null,"card_effects":null},"auto_play":"off"},"seats":[{"name":"Carol","user_id":1456074443980800017,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"Carol","holiday":null,"days_waited":0},{"name":"Dave","user_id":1456074443980800018,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"Dave","holiday":null,"days_waited":0}],"opened_at":1767225633.015044,"id":10,"status":"playing","ending":null,"kind":"table","part_of":0,"closes_at":null,"hinted":false,"sealed_until":0.0,"dealt_at":1767225633.015044,"moved_at":0.0,"ended_at":0.0,"checkpoint":{"rules":{"hand_size":2,"two_player_hand_size":2,"target":null,"rounds":1,"draw_until_fit":true,"draw_by_choice":false,"reshuffle":false,"action_cards":"none","chaining":"none","doubled":false,"eight_value":50,"ace_value":1,"face_value":10,"card_effects":[["8","wild"]],"short_deck":false,"jokers":false,"draw_up_to":1,"wild_on_wild":true,"runs":false,"plain_finish":false,"must_call":false,"lowest_wins":false,"countdown":false},"seed":"seed11","target":0,"totals":[0,0],"dealer":1,"round_number":1,"step":0,"left_in_hand":[0,0]},"log":[],"authors":"","seen_round":1,"recaps":[],"votes":[],"live_asked_at":0.0,"slow_pace":null,"moderators":[],"guests":{"invitation_only":false,"invited":[],"barred":[],"arrivals":["6d34c600"],"requests":[],"offer":null},"lobby_notes":{"hours_ahead":[],"tell_changes_at":null},"shares_channel":false,"rematch_id":null,"clock":{"alarm":"remind","alarm_at":1767290433.015044,"turn":[1,0],"waiting_on":1456074443980800017,"deadline":1767312033.015044,"stopped_at":null,"notice_at":1767225653.015044,"told":false,"told_at":0.0,"onlookers":[]},"downtime":0.0}','{"owed":{},"pending":{},"news":[],"sent":[{"recipient":1456074443980800017,"id":1456074582455746569,"says":{"standing":"","turn":"(1, 0) daily"},"news":null,"open_in":"","open_until":0.0},{"recipient":1456074443980800018,"id":1456074582455746571,"says":{"standing":"","turn":""},"news":null,"open_in":"","open_until":0.0}],"last_number":5,"mentions":[],"summaries":[],"dealer_seat":0,"watched":true,"held_until":null,"table_id":1456074582455746573,"old_table_id":null,"lasting_hand":null,"posted_at":1767225633.015044,"table_after":1767225633.015044,"blocked_since":null,"missing_permissions":[]}',0,0,NULL,NULL);
INSERT INTO "games" VALUES(11,1456074443980800011,NULL,'finished',19,NULL,3,'','',2,0,1.76722563301504397392e+09,X'78BB8EB9DA8BD598CB6E833010457FA5CA3AAAC6C6C6645925ABECA22ED328CA03FA080A5521DDF4E73B836D30863CDB2A4D3628B605E63273EF81CE28674286A08410C12082080018F3925D2F901117522A114A35F0B27E889E71374C77CB76E85B673D23F95BD70BA10902646CBFCF011D0EFACF2080D91DBECF8BACEA0FF4B562BE8EA9EFF4C85BB629DDC814273D27DC171DAB13EEB6D53C56047AA80EC9AA7E76D810AB455A4303F6100EA1D1D5B786F7398F93245E15DD7C922549279C3CA4A4A24B28AD02949733CB943129FB8C03D7C69C9BCC388161CAF4AEE37D8124B02B5CB373B083E27D1DE3459D112A515D23FA5951EB61675643D0C0242BC3A9AC843D96A58765533F910DE4A0CF20804A36B8866C704C362BC361D93C2854A1E25C8641708FB505421848BC3E25B637E650637BD2A1C8F6E471AAE4FBA892EFA34A761B54E9BBD174DA8B7ADAFA7AB359D323CDF9AD499ABFAEAF32DF34F52D6BD334EB9BAE696BBBB64DDB74AE6F9AB1156A5B10A4B86FB42512D381F193C0187C3066168CE108184FAA2F040691C7F6CB401393E9E7F1313B858FD5A347C8AA41C8E012B26A12B23A4EC880383C193D6D8994C5A8138F031C1AE394C025FA8387A5E5122633A49E6D073BA7AF9F4856F9C6C5AD1C9FDF5C83840946ED5EA5447F06DC7D8A4E52D6846A9A2DB1D3B67AAB5F44321F68382F250AD1EA224ED392CD9F1D23BA296AD77FEA6BA18299E9CFF2FDE37CA4CF63B2C116DC73760EDD8383F6DA030E91BD8FAD218F2E02FD0E6B6F607FC7FC592F01DF2FDAF6C1');
INSERT INTO "games" VALUES(12,1456074443980800011,NULL,'playing',2,1767315600.0,3,'{"place":{"guild_id":1456074443980800011,"channel_id":1456074582455746579,"guild_name":"Card Club","channel_name":"table","language":"en","owner_id":1456074443980800017,"parent_id":null,"own_thread":false},"setup":{"rule_set":"classic","pace":"daily","house":{"target":null,"hand_size":null,"draw_until_fit":null,"draw_by_choice":null,"reshuffle":null,"action_cards":null,"chaining":null,"eight_value":null,"ace_value":null,"face_value":null,"rounds":2,"draw_up_to":null,"short_deck":null,"jokers":null,"wild_on_wild":null,"runs":null,"plain_finish":null,"must_call":null,"lowest_wins":null,"card_effects":null},"auto_play":"off"},"seats":[{"name":"Carol","user_id":1456074443980800017,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":true,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"Carol","holiday":null,"days_waited":0},{"name":"Pip","user_id":null,"level":"normal","late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"","holiday":null,"days_waited":0}],"opened_at":1767225634.016046,"id":12,"status":"playing","ending":null,"kind":"daily","part_of":20454,"closes_at":1767315600.0,"hinted":false,"sealed_until":1767312000.0,"dealt_at":1767225634.016046,"moved_at":0.0,"ended_at":0.0,"checkpoint":{"rules":{"hand_size":5,"two_player_hand_size":5,"target":null,"rounds":2,"draw_until_fit":true,"draw_by_choice":false,"reshuffle":false,"action_cards":"none","chaining":"none","doubled":false,"eight_value":50,"ace_value":1,"face_value":10,"card_effects":[["8","wild"]],"short_deck":false,"jokers":false,"draw_up_to":1,"wild_on_wild":true,"runs":false,"plain_finish":false,"must_call":false,"lowest_wins":false,"countdown":false},"seed":"seed13","target":0,"totals":[0,0],"dealer":0,"round_number":1,"step":0,"left_in_hand":[0,0]},"log":["JS"],"authors":"c","seen_round":0,"recaps":[],"votes":[],"live_asked_at":0.0,"slow_pace":null,"moderators":[],"guests":{"invitation_only":false,"invited":[],"barred":[],"arrivals":[],"requests":[],"offer":null},"lobby_notes":{"hours_ahead":[],"tell_changes_at":null},"shares_channel":false,"rematch_id":null,"clock":{"alarm":"abandon","alarm_at":1767315600.0,"turn":[1,1],"waiting_on":1456074443980800017,"deadline":null,"stopped_at":null,"notice_at":null,"told":false,"told_at":0.0,"onlookers":[]},"downtime":0.0}','{"owed":{},"pending":{},"news":[],"sent":[],"last_number":0,"mentions":[],"summaries":[],"dealer_seat":null,"watched":false,"held_until":null,"table_id":null,"old_table_id":null,"lasting_hand":null,"posted_at":0.0,"table_after":0.0,"blocked_since":null,"missing_permissions":[]}',2,1,NULL,NULL);
INSERT INTO "games" VALUES(13,1456074443980800011,1456074582455746579,'playing',6,1.76722565401604700089e+09,3,'{"place":{"guild_id":1456074443980800011,"channel_id":1456074582455746579,"guild_name":"Card Club","channel_name":"table","language":"en","owner_id":null,"parent_id":1456074582455746560,"own_thread":true},"setup":{"rule_set":"classic","pace":"daily","house":{"target":null,"hand_size":2,"draw_until_fit":null,"draw_by_choice":null,"reshuffle":null,"action_cards":null,"chaining":null,"eight_value":null,"ace_value":null,"face_value":null,"rounds":1,"draw_up_to":null,"short_deck":null,"jokers":null,"wild_on_wild":null,"runs":null,"plain_finish":null,"must_call":null,"lowest_wins":null,"card_effects":null},"auto_play":"off"},"seats":[{"name":"Alice","user_id":1456074443980800015,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"Alice","holiday":null,"days_waited":0},{"name":"Carol","user_id":1456074443980800017,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"Carol","holiday":null,"days_waited":0}],"opened_at":1767225634.016047,"id":13,"status":"playing","ending":null,"kind":"table","part_of":0,"closes_at":null,"hinted":false,"sealed_until":0.0,"dealt_at":1767225634.016047,"moved_at":0.0,"ended_at":0.0,"checkpoint":{"rules":{"hand_size":2,"two_player_hand_size":2,"target":null,"rounds":1,"draw_until_fit":true,"draw_by_choice":false,"reshuffle":false,"action_cards":"none","chaining":"none","doubled":false,"eight_value":50,"ace_value":1,"face_value":10,"card_effects":[["8","wild"]],"short_deck":false,"jokers":false,"draw_up_to":1,"wild_on_wild":true,"runs":false,"plain_finish":false,"must_call":false,"lowest_wins":false,"countdown":false},"seed":"seed14","target":0,"totals":[0,0],"dealer":1,"round_number":1,"step":0,"left_in_hand":[0,0]},"log":[],"authors":"","seen_round":1,"recaps":[],"votes":[],"live_asked_at":0.0,"slow_pace":null,"moderators":[],"guests":{"invitation_only":false,"invited":[],"barred":[],"arrivals":["17c52b7c"],"requests":[],"offer":null},"lobby_notes":{"hours_ahead":[],"tell_changes_at":null},"shares_channel":false,"rematch_id":null,"clock":{"alarm":"remind","alarm_at":1767290434.016047,"turn":[1,0],"waiting_on":1456074443980800015,"deadline":1767312034.016047,"stopped_at":null,"notice_at":1767225654.016047,"told":false,"told_at":0.0,"onlookers":[]},"downtime":0.0}','{"owed":{},"pending":{},"news":[],"sent":[{"recipient":1456074443980800015,"id":1456074586654244875,"says":{"standing":"","turn":"(1, 0) daily"},"news":null,"open_in":"","open_until":0.0},{"recipient":1456074443980800017,"id":1456074586654244877,"says":{"standing":"","turn":""},"news":null,"open_in":"","open_until":0.0}],"last_number":5,"mentions":[],"summaries":[],"dealer_seat":0,"watched":true,"held_until":null,"table_id":1456074586654244879,"old_table_id":null,"lasting_hand":null,"posted_at":1767225634.016047,"table_after":1767225634.016047,"blocked_since":null,"missing_permissions":[]}',0,0,NULL,NULL);
INSERT INTO "games" VALUES(14,NULL,NULL,'finished',17,NULL,3,'','',2,1,1.76722563501704692841e+09,X'78BB8EB9DA8BD5984D73DB201086FF8AC6E74E071008F9E8BA07CFE4E8A3EDF1248EDC8F6844A7927BE99FEFBB02248494DAA99D69723162C1082DF0EEB35C1ACAA5CA989652A6F39CE58CB1945D17DC4703F2ECFFC4FA09957C63819EFB19FED837A63B03D0AE66FF58D0D9B296EFE6A9551CB7016969302F2ABB014F55D78E55874EDA40D8ED911336FDE1BEECC100E704268859FF69F8CE7D713C1687669A41CCF13809209FCCC38041A6D6FF3A2A09A77911A1B4B1D957EA7B84F953132A59C01414BB1F0BBC2FB0D0E6B49BC3065B3A5738769D890D18C87EFF2B62D08D5DE446753EF280739D93D839279DF55084763AD342A82C551F19D74C6A877AF285AC579BD2DC14F5C6F30AD06FDC18A0E0B8F13C1A8AE7D0503C8786FC7DA0612C379BCD2C9F596D9BED76431174E37B15F4DB37104E1EABA2FD64AB8AAEFF5016FDAEEE75D19FB550189DED00DF36441A61A86AB9960AAEFE8D6EB9A75B76866E17DDCD83E35CE4EFCBBE26BADB0315F659867D16C1B3BD54B0F71277AB112F132DDB5F141133F34B9859AC93BB752256895C257A95649F23884EF980A25948D1291F62B4ABFF95A345C4D1625BA5309193B6958C885A6F2B05934053864E0AA5465DADB7553EE6F1398DB3A471388B06C25B38876D418DF114F0574E7380ABF1447380BBF1A4606B2F803CD2B7C46B8066D504E097DF7E01FFEAA790096BECCFBD252117D9AD2EB7CBF76A59C1078AFDB4D48E0A4AF30025A9EC547F138AFD84A07E6D618E7A374559B609C4974068DF556A612BFDBBE041E3F4A74D925E9E77D405C9FC5BCD4036536980B3A939CB95D032E5D97C77F334E50F0607280B');
INSERT INTO "games" VALUES(15,NULL,NULL,'playing',6,1.76981763501704692841e+09,3,'{"place":{"guild_id":null,"channel_id":1456074443980800030,"guild_name":"","channel_name":"","language":"en","owner_id":1456074443980800016,"parent_id":null,"own_thread":false},"setup":{"rule_set":"classic","pace":"daily","house":{"target":null,"hand_size":null,"draw_until_fit":null,"draw_by_choice":null,"reshuffle":null,"action_cards":null,"chaining":null,"eight_value":null,"ace_value":null,"face_value":null,"rounds":null,"draw_up_to":null,"short_deck":null,"jokers":null,"wild_on_wild":null,"runs":null,"plain_finish":null,"must_call":null,"lowest_wins":null,"card_effects":null},"auto_play":"forced"},"seats":[{"name":"Bob","user_id":1456074443980800016,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":true,"dealt":true,"sat_out":false,"removed":false,"moderated":false,"own_choices":1,"missed_choices":0,"username":"Bob","holiday":null,"days_waited":0},{"name":"Pip","user_id":null,"level":"normal","late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"","holiday":null,"days_waited":0}],"opened_at":1767225635.017047,"id":15,"status":"playing","ending":null,"kind":"solo","part_of":0,"closes_at":null,"hinted":false,"sealed_until":0.0,"dealt_at":1767225635.017047,"moved_at":1767225635.017047,"ended_at":0.0,"checkpoint":{"rules":{"hand_size":5,"two_player_hand_size":5,"target":null,"rounds":null,"draw_until_fit":true,"draw_by_choice":false,"reshuffle":false,"action_cards":"none","chaining":"none","doubled":false,"eight_value":50,"ace_value":1,"face_value":10,"card_effects":[["8","wild"]],"short_deck":false,"jokers":false,"draw_up_to":1,"wild_on_wild":true,"runs":false,"plain_finish":false,"must_call":false,"lowest_wins":false,"countdown":false},"seed":"seed16","target":100,"totals":[0,0],"dealer":0,"round_number":1,"step":0,"left_in_hand":[0,0]},"log":["6C","5C","AC"],"authors":"cpc","seen_round":1,"recaps":[],"votes":[],"live_asked_at":0.0,"slow_pace":null,"moderators":[],"guests":{"invitation_only":false,"invited":[],"barred":[],"arrivals":[],"requests":[],"offer":null},"lobby_notes":{"hours_ahead":[],"tell_changes_at":null},"shares_channel":false,"rematch_id":null,"clock":{"alarm":"abandon","alarm_at":1769817635.017047,"turn":[1,3],"waiting_on":1456074443980800016,"deadline":null,"stopped_at":null,"notice_at":null,"told":false,"told_at":0.0,"onlookers":[]},"downtime":0.0}','{"owed":{},"pending":{},"news":[],"sent":[],"last_number":0,"mentions":[],"summaries":[],"dealer_seat":null,"watched":false,"held_until":null,"table_id":null,"old_table_id":null,"lasting_hand":[1456074443980800030,1456074590852743189],"posted_at":0.0,"table_after":0.0,"blocked_since":null,"missing_permissions":[]}',2,1,NULL,NULL);
INSERT INTO "games" VALUES(16,NULL,NULL,'playing',5,1.76981763501704692841e+09,3,'{"place":{"guild_id":null,"channel_id":1456074448179298320,"guild_name":"","channel_name":"","language":"en","owner_id":1456074443980800015,"parent_id":null,"own_thread":false},"setup":{"rule_set":"classic","pace":"daily","house":{"target":null,"hand_size":null,"draw_until_fit":null,"draw_by_choice":null,"reshuffle":null,"action_cards":null,"chaining":null,"eight_value":null,"ace_value":null,"face_value":null,"rounds":null,"draw_up_to":null,"short_deck":null,"jokers":null,"wild_on_wild":null,"runs":null,"plain_finish":null,"must_call":null,"lowest_wins":null,"card_effects":null},"auto_play":"forced"},"seats":[{"name":"Alice","user_id":1456074443980800015,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":true,"dealt":true,"sat_out":false,"removed":false,"moderated":false,"own_choices":1,"missed_choices":0,"username":"Alice","holiday":null,"days_waited":0},{"name":"Pip","user_id":null,"level":"normal","late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"","holiday":null,"days_waited":0}],"opened_at":1767225635.017047,"id":16,"status":"playing","ending":null,"kind":"solo","part_of":0,"closes_at":null,"hinted":false,"sealed_until":0.0,"dealt_at":1767225635.017047,"moved_at":1767225635.017047,"ended_at":0.0,"checkpoint":{"rules":{"hand_size":5,"two_player_hand_size":5,"target":null,"rounds":null,"draw_until_fit":true,"draw_by_choice":false,"reshuffle":false,"action_cards":"none","chaining":"none","doubled":false,"eight_value":50,"ace_value":1,"face_value":10,"card_effects":[["8","wild"]],"short_deck":false,"jokers":false,"draw_up_to":1,"wild_on_wild":true,"runs":false,"plain_finish":false,"must_call":false,"lowest_wins":false,"countdown":false},"seed":"seed17","target":100,"totals":[0,0],"dealer":1,"round_number":1,"step":0,"left_in_hand":[0,0]},"log":["7S","draw","5S"],"authors":"pcc","seen_round":1,"recaps":[],"votes":[],"live_asked_at":0.0,"slow_pace":null,"moderators":[],"guests":{"invitation_only":false,"invited":[],"barred":[],"arrivals":[],"requests":[],"offer":null},"lobby_notes":{"hours_ahead":[],"tell_changes_at":null},"shares_channel":false,"rematch_id":null,"clock":{"alarm":"abandon","alarm_at":1769817635.017047,"turn":[1,2],"waiting_on":1456074443980800015,"deadline":null,"stopped_at":null,"notice_at":null,"told":false,"told_at":0.0,"onlookers":[]},"downtime":0.0}','{"owed":{},"pending":{},"news":[],"sent":[],"last_number":0,"mentions":[],"summaries":[],"dealer_seat":null,"watched":false,"held_until":null,"table_id":null,"old_table_id":null,"lasting_hand":[1456074448179298320,1456074590852743194],"posted_at":0.0,"table_after":0.0,"blocked_since":null,"missing_permissions":[]}',2,1,NULL,NULL);
INSERT INTO "games" VALUES(17,1456074443980800011,NULL,'finished',71,NULL,3,'','',2,1,1.76722563501704692841e+09,X'78BB8EB9DA8BED983D6FDB301086FF8AE1B928288A14E531750623998C8E7160C48E9CB61124A396BBF4CFF73D7E89A4643B419AA1480123A28E8C489DC8F79EBBD1509E0959302584C867252B1963599644F6C10091C4FA39346332AF8F9B61D07FC2E57036F20F1F5FFC07819320E0757EBFEE5A7F46A06DDDFAB1A2B3672C3FDA67AD487683D2B7C2BAE8EA1F786C7C3F760574D4044ABF878E3814DB87BA07079C23982076FDABE13DD7D56E576DBB71466977BB5140F9D26E224619DB026FA39670992F22181DBBDDCDE1011870EC42A50B988362FB6385F9020BED4FB339306D26CD19C4B9F43616419271C03B72D25FF6917DAA759223A0B779895D72D2450F25ECA70AC5B92C72F999658A09655950BD12069D627818E44C481101214D9567D8B45A83CF82A119CA194B0971B8DA8018879D01410E3B3F3051A62A7477372DA746F2A6F7F7B136DAE73B71749B3AD0D32C154BF3CA462CEDF8582DDD5EEFE5D29DC0502FAD6D0BDF7604286110D3384C972C3F09C53C7F1115177C80C53C8FB8581703942F4DE84A45DE97342C364B5FCFB08665D0D655115D6370A37D55C11A4C9D61791D93F796A87BAFFFD2CF82F8DEDDF4573FC69ADCE0F01FF42FE1777691DFAF1613B998A8C544D75C2294D77E3AC3F2FA0BA45FE42CCD8B12EC9E5FAF1A314BB89EAF1AC9602BD029B384F0A993A8FF963A738CBA9DA32160B9A186842563D42A86A98154B071EA2C318C2FD098C1B244A3A009053568425D8872598486EC1634D818DEEF7DC7E3DC47CD69EA2403CA54E43616BA0DDA1BE540B8BFECB7A21CA64105B9507E5D350A6F3FB9A2469A2CC16F8AC3B6A4CE7CE81B452E14D4492E14F0AE1AF1A0220F4AEAA455DC506336FC4025AD02BB1C2D5A862EA69DF0669CA1D5DF7F81DF0FCF21D41FA0146B43AB16BD4CDCD4A7E6DDD2BA4F0467F48D2DB6D5ED069ADE98A5FE265CFE8958F74D03378DEEAABAD619E0535014F9A7724373D3CF050FB63612E82CF7F589E3A1A280FBA152C83F1FCDA441');
INSERT INTO "games" VALUES(18,NULL,NULL,'playing',5,1767315600.0,3,'{"place":{"guild_id":null,"channel_id":1456074448179298320,"guild_name":"","channel_name":"","language":"en","owner_id":1456074443980800015,"parent_id":null,"own_thread":false},"setup":{"rule_set":"classic","pace":"daily","house":{"target":null,"hand_size":null,"draw_until_fit":null,"draw_by_choice":null,"reshuffle":null,"action_cards":null,"chaining":null,"eight_value":null,"ace_value":null,"face_value":null,"rounds":2,"draw_up_to":null,"short_deck":null,"jokers":null,"wild_on_wild":null,"runs":null,"plain_finish":null,"must_call":null,"lowest_wins":null,"card_effects":null},"auto_play":"off"},"seats":[{"name":"Alice","user_id":1456074443980800015,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":true,"dealt":true,"sat_out":false,"removed":false,"moderated":false,"own_choices":1,"missed_choices":0,"username":"Alice","holiday":null,"days_waited":0},{"name":"Pip","user_id":null,"level":"normal","late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"","holiday":null,"days_waited":0}],"opened_at":1767225635.017047,"id":18,"status":"playing","ending":null,"kind":"daily","part_of":20454,"closes_at":1767315600.0,"hinted":false,"sealed_until":1767312000.0,"dealt_at":1767225635.017047,"moved_at":1767225635.017047,"ended_at":0.0,"checkpoint":{"rules":{"hand_size":5,"two_player_hand_size":5,"target":null,"rounds":2,"draw_until_fit":true,"draw_by_choice":false,"reshuffle":false,"action_cards":"none","chaining":"none","doubled":false,"eight_value":50,"ace_value":1,"face_value":10,"card_effects":[["8","wild"]],"short_deck":false,"jokers":false,"draw_up_to":1,"wild_on_wild":true,"runs":false,"plain_finish":false,"must_call":false,"lowest_wins":false,"countdown":false},"seed":"seed13","target":0,"totals":[0,0],"dealer":0,"round_number":1,"step":0,"left_in_hand":[0,0]},"log":["JS","8S=C","draw","8H=S"],"authors":"cpcc","seen_round":0,"recaps":[],"votes":[],"live_asked_at":0.0,"slow_pace":null,"moderators":[],"guests":{"invitation_only":false,"invited":[],"barred":[],"arrivals":[],"requests":[],"offer":null},"lobby_notes":{"hours_ahead":[],"tell_changes_at":null},"shares_channel":false,"rematch_id":null,"clock":{"alarm":"abandon","alarm_at":1767315600.0,"turn":[1,3],"waiting_on":1456074443980800015,"deadline":null,"stopped_at":null,"notice_at":null,"told":false,"told_at":0.0,"onlookers":[]},"downtime":0.0}','{"owed":{},"pending":{},"news":[],"sent":[],"last_number":0,"mentions":[],"summaries":[],"dealer_seat":null,"watched":false,"held_until":null,"table_id":null,"old_table_id":null,"lasting_hand":[1456074448179298320,1456074590852743279],"posted_at":0.0,"table_after":0.0,"blocked_since":null,"missing_permissions":[]}',2,1,NULL,NULL);
INSERT INTO "games" VALUES(19,1456074443980800011,1456074595051241472,'playing',8,1.76729043601804709435e+09,3,'{"place":{"guild_id":1456074443980800011,"channel_id":1456074595051241472,"guild_name":"Card Club","channel_name":"table","language":"en","owner_id":null,"parent_id":null,"own_thread":false},"setup":{"rule_set":"classic","pace":"daily","house":{"target":null,"hand_size":2,"draw_until_fit":null,"draw_by_choice":null,"reshuffle":null,"action_cards":null,"chaining":null,"eight_value":null,"ace_value":null,"face_value":null,"rounds":3,"draw_up_to":null,"short_deck":null,"jokers":null,"wild_on_wild":null,"runs":null,"plain_finish":null,"must_call":null,"lowest_wins":null,"card_effects":null},"auto_play":"off"},"seats":[{"name":"Alice","user_id":1456074443980800015,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"Alice","holiday":null,"days_waited":0},{"name":"Carol","user_id":1456074443980800017,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"Carol","holiday":null,"days_waited":0}],"opened_at":1767225636.018047,"id":19,"status":"playing","ending":null,"kind":"table","part_of":0,"closes_at":null,"hinted":false,"sealed_until":0.0,"dealt_at":1767225636.018047,"moved_at":0.0,"ended_at":0.0,"checkpoint":{"rules":{"hand_size":2,"two_player_hand_size":2,"target":null,"rounds":3,"draw_until_fit":true,"draw_by_choice":false,"reshuffle":false,"action_cards":"none","chaining":"none","doubled":false,"eight_value":50,"ace_value":1,"face_value":10,"card_effects":[["8","wild"]],"short_deck":false,"jokers":false,"draw_up_to":1,"wild_on_wild":true,"runs":false,"plain_finish":false,"must_call":false,"lowest_wins":false,"countdown":false},"seed":"seed18","target":0,"totals":[0,0],"dealer":0,"round_number":1,"step":0,"left_in_hand":[0,0]},"log":[],"authors":"","seen_round":1,"recaps":[],"votes":[],"live_asked_at":0.0,"slow_pace":null,"moderators":[],"guests":{"invitation_only":false,"invited":[],"barred":[],"arrivals":["a6b04e94","5b424890"],"requests":[{"id":1456074443980800016,"name":"Bob","username":"Bob"}],"offer":null},"lobby_notes":{"hours_ahead":[],"tell_changes_at":null},"shares_channel":false,"rematch_id":null,"clock":{"alarm":"remind","alarm_at":1767290436.018047,"turn":[1,0],"waiting_on":1456074443980800017,"deadline":1767312036.018047,"stopped_at":null,"notice_at":null,"told":true,"told_at":1767225636.018047,"onlookers":[0]},"downtime":0.0}','{"owed":{},"pending":{},"news":[],"sent":[{"recipient":1456074443980800015,"id":1456074595051241481,"says":{"standing":"","turn":""},"news":null,"open_in":"","open_until":0.0},{"recipient":1456074443980800017,"id":1456074595051241483,"says":{"standing":"","turn":"(1, 0) daily"},"news":null,"open_in":"","open_until":0.0},{"recipient":1456074443980800015,"id":1456074595051241490,"says":{"standing":"dfa2aff1","turn":null},"news":{"kind":"asked_to_join","about":1456074443980800016,"name":"Bob","mentions":[]},"open_in":"","open_until":0.0},{"recipient":1456074443980800017,"id":1456074595051241491,"says":{"standing":"dfa2aff1","turn":null},"news":{"kind":"asked_to_join","about":1456074443980800016,"name":"Bob","mentions":[]},"open_in":"","open_until":0.0}],"last_number":8,"mentions":[],"summaries":[],"dealer_seat":0,"watched":true,"held_until":null,"table_id":1456074595051241485,"old_table_id":null,"lasting_hand":null,"posted_at":1767225636.018047,"table_after":1767225636.018047,"blocked_since":null,"missing_permissions":[]}',2,0,NULL,NULL);
INSERT INTO "games" VALUES(20,1456074443980800011,1456074595051241493,'lobby',4,1.76729043601804709435e+09,3,'{"place":{"guild_id":1456074443980800011,"channel_id":1456074595051241493,"guild_name":"Card Club","channel_name":"table","language":"en","owner_id":null,"parent_id":null,"own_thread":false},"setup":{"rule_set":"classic","pace":"daily","house":{"target":null,"hand_size":2,"draw_until_fit":null,"draw_by_choice":null,"reshuffle":null,"action_cards":null,"chaining":null,"eight_value":null,"ace_value":null,"face_value":null,"rounds":1,"draw_up_to":null,"short_deck":null,"jokers":null,"wild_on_wild":null,"runs":null,"plain_finish":null,"must_call":null,"lowest_wins":null,"card_effects":null},"auto_play":"off"},"seats":[{"name":"Dave","user_id":1456074443980800018,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"Dave","holiday":null,"days_waited":0}],"opened_at":1767225636.018047,"id":20,"status":"lobby","ending":null,"kind":"table","part_of":0,"closes_at":null,"hinted":false,"sealed_until":0.0,"dealt_at":0.0,"moved_at":0.0,"ended_at":0.0,"checkpoint":null,"log":[],"authors":"","seen_round":0,"recaps":[],"votes":[],"live_asked_at":0.0,"slow_pace":null,"moderators":[],"guests":{"invitation_only":false,"invited":["5b424890"],"barred":[],"arrivals":[],"requests":[],"offer":null},"lobby_notes":{"hours_ahead":[],"tell_changes_at":null},"shares_channel":false,"rematch_id":null,"clock":{"alarm":"tell_host","alarm_at":1767290436.018047,"turn":null,"waiting_on":null,"deadline":1767312036.018047,"stopped_at":null,"notice_at":null,"told":false,"told_at":0.0,"onlookers":[]},"downtime":0.0}','{"owed":{},"pending":{},"news":[],"sent":[],"last_number":3,"mentions":[],"summaries":[],"dealer_seat":null,"watched":true,"held_until":null,"table_id":1456074595051241495,"old_table_id":null,"lasting_hand":null,"posted_at":1767225636.018047,"table_after":1767225636.018047,"blocked_since":null,"missing_permissions":[]}',2,0,NULL,NULL);
INSERT INTO "games" VALUES(21,1456074443980800011,1456074595051241498,'lobby',4,1.76722569601804709435e+09,3,'{"place":{"guild_id":1456074443980800011,"channel_id":1456074595051241498,"guild_name":"Card Club","channel_name":"table","language":"en","owner_id":null,"parent_id":null,"own_thread":false},"setup":{"rule_set":"classic","pace":"daily","house":{"target":null,"hand_size":2,"draw_until_fit":null,"draw_by_choice":null,"reshuffle":null,"action_cards":null,"chaining":null,"eight_value":null,"ace_value":null,"face_value":null,"rounds":1,"draw_up_to":null,"short_deck":null,"jokers":null,"wild_on_wild":null,"runs":null,"plain_finish":null,"must_call":null,"lowest_wins":null,"card_effects":null},"auto_play":"off"},"seats":[{"name":"Bob","user_id":1456074443980800016,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"Bob","holiday":null,"days_waited":0},{"name":"Dave","user_id":1456074443980800018,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"Dave","holiday":null,"days_waited":0}],"opened_at":1767225636.018047,"id":21,"status":"lobby","ending":null,"kind":"table","part_of":0,"closes_at":null,"hinted":false,"sealed_until":0.0,"dealt_at":0.0,"moved_at":0.0,"ended_at":0.0,"checkpoint":null,"log":[],"authors":"","seen_round":0,"recaps":[],"votes":[],"live_asked_at":0.0,"slow_pace":null,"moderators":[],"guests":{"invitation_only":false,"invited":[],"barred":[],"arrivals":["8ac2d363"],"requests":[],"offer":null},"lobby_notes":{"hours_ahead":[0,null],"tell_changes_at":null},"shares_channel":false,"rematch_id":null,"clock":{"alarm":"tell_host","alarm_at":1767225696.018047,"turn":null,"waiting_on":null,"deadline":1767312036.018047,"stopped_at":null,"notice_at":null,"told":false,"told_at":0.0,"onlookers":[]},"downtime":0.0}','{"owed":{},"pending":{},"news":[],"sent":[],"last_number":2,"mentions":[],"summaries":[],"dealer_seat":null,"watched":true,"held_until":null,"table_id":1456074595051241501,"old_table_id":null,"lasting_hand":null,"posted_at":1767225636.018047,"table_after":1767225636.018047,"blocked_since":null,"missing_permissions":[]}',2,0,NULL,NULL);
INSERT INTO "games" VALUES(22,1456074443980800011,1456074595051241504,'playing',14,1.76729043601804709435e+09,3,'{"place":{"guild_id":1456074443980800011,"channel_id":1456074595051241504,"guild_name":"Card Club","channel_name":"table","language":"en","owner_id":null,"parent_id":null,"own_thread":false},"setup":{"rule_set":"classic","pace":"daily","house":{"target":null,"hand_size":2,"draw_until_fit":null,"draw_by_choice":null,"reshuffle":null,"action_cards":null,"chaining":null,"eight_value":null,"ace_value":null,"face_value":null,"rounds":1,"draw_up_to":null,"short_deck":null,"jokers":null,"wild_on_wild":null,"runs":null,"plain_finish":null,"must_call":null,"lowest_wins":null,"card_effects":null},"auto_play":"off"},"seats":[{"name":"Bob","user_id":1456074443980800016,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"Bob","holiday":{"began_at":1767225636.018047,"until":1767398436.018047,"waits_until":null},"days_waited":0},{"name":"Carol","user_id":1456074443980800017,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"Carol","holiday":null,"days_waited":0},{"name":"Dave","user_id":1456074443980800018,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"Dave","holiday":null,"days_waited":0}],"opened_at":1767225636.018047,"id":22,"status":"playing","ending":null,"kind":"table","part_of":0,"closes_at":null,"hinted":false,"sealed_until":0.0,"dealt_at":1767225636.018047,"moved_at":0.0,"ended_at":0.0,"checkpoint":{"rules":{"hand_size":2,"two_player_hand_size":2,"target":null,"rounds":1,"draw_until_fit":true,"draw_by_choice":false,"reshuffle":false,"action_cards":"none","chaining":"none","doubled":false,"eight_value":50,"ace_value":1,"face_value":10,"card_effects":[["8","wild"]],"short_deck":false,"jokers":false,"draw_up_to":1,"wild_on_wild":true,"runs":false,"plain_finish":false,"must_call":false,"lowest_wins":false,"countdown":false},"seed":"seed19","target":0,"totals":[0,0,0],"dealer":1,"round_number":1,"step":0,"left_in_hand":[0,0,0]},"log":[],"authors":"","seen_round":1,"recaps":[],"votes":[["pause",0]],"live_asked_at":0.0,"slow_pace":null,"moderators":[],"guests":{"invitation_only":false,"invited":[],"barred":[],"arrivals":["a6b04e94","8ac2d363"],"requests":[],"offer":null},"lobby_notes":{"hours_ahead":[],"tell_changes_at":null},"shares_channel":false,"rematch_id":null,"clock":{"alarm":"remind","alarm_at":1767290436.018047,"turn":[1,0],"waiting_on":1456074443980800018,"deadline":1767312036.018047,"stopped_at":null,"notice_at":null,"told":true,"told_at":1767225636.018047,"onlookers":[0]},"downtime":0.0}','{"owed":{},"pending":{},"news":[],"sent":[{"recipient":1456074443980800017,"id":1456074595051241527,"says":{"standing":"f4dbdf21","turn":null},"news":{"kind":"pause_proposed","about":1456074443980800016,"name":"Bob","mentions":[]},"open_in":"","open_until":0.0},{"recipient":1456074443980800018,"id":1456074595051241528,"says":{"standing":"f4dbdf21","turn":null},"news":{"kind":"pause_proposed","about":1456074443980800016,"name":"Bob","mentions":[]},"open_in":"","open_until":0.0},{"recipient":1456074443980800017,"id":1456074595051241547,"says":{"standing":"242ebfb9","turn":null},"news":{"kind":"on_holiday","about":1456074443980800016,"name":"Bob","mentions":[]},"open_in":"","open_until":0.0},{"recipient":1456074443980800018,"id":1456074595051241548,"says":{"standing":"242ebfb9","turn":null},"news":{"kind":"on_holiday","about":1456074443980800016,"name":"Bob","mentions":[]},"open_in":"","open_until":0.0},{"recipient":1456074443980800016,"id":1456074595051241515,"says":{"standing":"ed74b731","turn":null},"news":null,"open_in":"","open_until":0.0},{"recipient":1456074443980800017,"id":1456074595051241517,"says":{"standing":"c1ab8a70","turn":null},"news":null,"open_in":"","open_until":0.0},{"recipient":1456074443980800018,"id":1456074595051241519,"says":{"standing":"c1ab8a70","turn":"(1, 0) daily"},"news":null,"open_in":"","open_until":0.0}],"last_number":19,"mentions":[],"summaries":[],"dealer_seat":0,"watched":true,"held_until":null,"table_id":1456074595051241521,"old_table_id":null,"lasting_hand":null,"posted_at":1767225636.018047,"table_after":1767225636.018047,"blocked_since":null,"missing_permissions":[]}',2,0,NULL,NULL);
INSERT INTO "games" VALUES(23,1456074443980800011,1456074595051241535,'lobby',2,1.76731203601804709435e+09,3,'{"place":{"guild_id":1456074443980800011,"channel_id":1456074595051241535,"guild_name":"Card Club","channel_name":"duel","language":"en","owner_id":null,"parent_id":null,"own_thread":false},"setup":{"rule_set":"classic","pace":"daily","house":{"target":null,"hand_size":2,"draw_until_fit":null,"draw_by_choice":null,"reshuffle":null,"action_cards":null,"chaining":null,"eight_value":null,"ace_value":null,"face_value":null,"rounds":1,"draw_up_to":null,"short_deck":null,"jokers":null,"wild_on_wild":null,"runs":null,"plain_finish":null,"must_call":null,"lowest_wins":null,"card_effects":null},"auto_play":"off"},"seats":[{"name":"Bob","user_id":1456074443980800016,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"Bob","holiday":null,"days_waited":0}],"opened_at":1767225636.018047,"id":23,"status":"lobby","ending":null,"kind":"table","part_of":0,"closes_at":null,"hinted":false,"sealed_until":0.0,"dealt_at":0.0,"moved_at":0.0,"ended_at":0.0,"checkpoint":null,"log":[],"authors":"","seen_round":0,"recaps":[],"votes":[],"live_asked_at":0.0,"slow_pace":null,"moderators":[],"guests":{"invitation_only":true,"invited":["5b424890","a6b04e94"],"barred":[],"arrivals":[],"requests":[],"offer":{"is_challenge":true,"awaited":[{"name":"Carol","user_id":1456074443980800017,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"Carol","holiday":null,"days_waited":0}],"setup":{"rule_set":"classic","pace":"daily","house":{"target":null,"hand_size":2,"draw_until_fit":null,"draw_by_choice":null,"reshuffle":null,"action_cards":null,"chaining":null,"eight_value":null,"ace_value":null,"face_value":null,"rounds":1,"draw_up_to":null,"short_deck":null,"jokers":null,"wild_on_wild":null,"runs":null,"plain_finish":null,"must_call":null,"lowest_wins":null,"card_effects":null},"auto_play":"off"},"computers":[]}},"lobby_notes":{"hours_ahead":[0],"tell_changes_at":null},"shares_channel":false,"rematch_id":null,"clock":{"alarm":"lapse","alarm_at":1767312036.018047,"turn":null,"waiting_on":null,"deadline":null,"stopped_at":null,"notice_at":null,"told":false,"told_at":0.0,"onlookers":[]},"downtime":0.0}','{"owed":{},"pending":{},"news":[],"sent":[],"last_number":1,"mentions":[],"summaries":[],"dealer_seat":null,"watched":true,"held_until":null,"table_id":1456074595051241538,"old_table_id":null,"lasting_hand":null,"posted_at":1767225636.018047,"table_after":1767225636.018047,"blocked_since":null,"missing_permissions":[]}',2,0,NULL,NULL);
CREATE TABLE "installation" (
	id INTEGER NOT NULL, 
	commands_digest TEXT, backup_folder TEXT, backup_failure TEXT, next_call_at DOUBLE DEFAULT '0' NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "installation" VALUES(1,'2dc96887e1f51e7a54f29b87b47e8f746a52f1c6d98b85e9a89e2ffcffc87935',NULL,NULL,0.0);
CREATE TABLE jobs (
	kind TEXT NOT NULL, 
	"key" BIGINT NOT NULL, 
	due_at DOUBLE NOT NULL, 
	running BOOLEAN DEFAULT 0 NOT NULL, 
	asked_at DOUBLE, 
	PRIMARY KEY (kind, "key")
);
INSERT INTO "jobs" VALUES('daily-reminder',1,1767312000.0,0,NULL);
INSERT INTO "jobs" VALUES('monthly seasons',0,1769904000.0,0,NULL);
INSERT INTO "jobs" VALUES('archive thread',1456074464973291522,1.76783040600602507591e+09,0,NULL);
INSERT INTO "jobs" VALUES('tournament-stage',2,1.76731200900922489166e+09,0,NULL);
INSERT INTO "jobs" VALUES('tournament-message',2,1.76747450985404872894e+09,0,NULL);
INSERT INTO "jobs" VALUES('archive thread',1456074481767284738,1.7678304100102250576e+09,0,NULL);
INSERT INTO "jobs" VALUES('tournament-stage',3,1.76722921101122689247e+09,0,NULL);
INSERT INTO "jobs" VALUES('archive thread',1456074582455746579,1.76783043301504397392e+09,0,NULL);
INSERT INTO "jobs" VALUES('daily',20454,1767312000.0,0,NULL);
CREATE TABLE origin (
	fingerprint TEXT NOT NULL, 
	PRIMARY KEY (fingerprint)
);
CREATE TABLE people (
	id BIGINT NOT NULL, 
	dm_notices BOOLEAN NOT NULL, 
	pictures BOOLEAN NOT NULL, 
	four_colour BOOLEAN NOT NULL, 
	play_forced BOOLEAN NOT NULL, 
	global_board BOOLEAN NOT NULL, 
	quiet_start_minute INTEGER, 
	quiet_end_minute INTEGER, 
	time_zone TEXT, 
	language TEXT, 
	discord_locale TEXT NOT NULL, 
	dm_channel_id BIGINT, 
	dm_refused_at DOUBLE, 
	dm_explained BOOLEAN NOT NULL, quiet_offered BOOLEAN DEFAULT 0 NOT NULL, play_obvious BOOLEAN DEFAULT 0 NOT NULL, away_until DOUBLE, 
	PRIMARY KEY (id)
);
INSERT INTO "people" VALUES(1456074443980800016,1,1,0,0,1,NULL,NULL,'Europe/Paris',NULL,'en-US',1456074443980800030,NULL,0,1,0,1.76739843601804709435e+09);
INSERT INTO "people" VALUES(1456074443980800015,1,1,0,0,0,NULL,NULL,NULL,NULL,'en-US',1456074448179298320,NULL,0,1,0,NULL);
INSERT INTO "people" VALUES(1456074443980800017,1,1,0,0,0,NULL,NULL,NULL,NULL,'en-US',1456074460774793222,NULL,0,1,0,NULL);
INSERT INTO "people" VALUES(1456074443980800018,1,1,0,0,0,NULL,NULL,NULL,NULL,'en-US',1456074477568786440,NULL,0,1,0,NULL);
INSERT INTO "people" VALUES(1456074443980800019,1,1,0,0,0,NULL,NULL,NULL,NULL,'en-US',1456074477568786443,NULL,0,1,0,NULL);
INSERT INTO "people" VALUES(1456074443980800020,1,1,0,0,0,NULL,NULL,NULL,NULL,'en-US',1456074477568786446,NULL,0,0,0,NULL);
INSERT INTO "people" VALUES(1456074443980800021,1,1,0,0,0,NULL,NULL,NULL,NULL,'en-US',1456074477568786449,NULL,0,0,0,NULL);
CREATE TABLE players (
	user_id BIGINT NOT NULL, 
	guild_id BIGINT NOT NULL, 
	name TEXT NOT NULL, 
	played_at DOUBLE NOT NULL, username TEXT DEFAULT '' NOT NULL, 
	PRIMARY KEY (user_id, guild_id)
)
 WITHOUT ROWID

;
INSERT INTO "players" VALUES(1456074443980800015,1456074443980800011,'Alice',1.76722563301504397392e+09,'Alice');
INSERT INTO "players" VALUES(1456074443980800016,1456074443980800011,'Bob',1.76722563001203799248e+09,'Bob');
INSERT INTO "players" VALUES(1456074443980800017,1456074443980800011,'Carol',1.76722563301504397392e+09,'Carol');
INSERT INTO "players" VALUES(1456074443980800018,1456074443980800011,'Dave',1.7672256100102250576e+09,'Dave');
INSERT INTO "players" VALUES(1456074443980800019,1456074443980800011,'Erin',1.7672256100102250576e+09,'Erin');
CREATE TABLE results (
	user_id BIGINT NOT NULL, 
	guild_id BIGINT NOT NULL, 
	league TEXT NOT NULL, 
	game_id INTEGER NOT NULL, 
	ended_at DOUBLE NOT NULL, 
	rule_set TEXT NOT NULL, 
	place INTEGER NOT NULL, 
	points INTEGER NOT NULL, 
	best_round INTEGER NOT NULL, 
	rating INTEGER, level TEXT, counted BOOLEAN DEFAULT 1 NOT NULL, 
	PRIMARY KEY (user_id, guild_id, league, game_id)
)
 WITHOUT ROWID

;
INSERT INTO "results" VALUES(1456074443980800015,1456074443980800011,'people',2,1.76722560600602507591e+09,'classic',2,0,0,1031,NULL,1);
INSERT INTO "results" VALUES(1456074443980800015,1456074443980800011,'people',3,1.7672256100102250576e+09,'classic',3,0,0,1039,NULL,1);
INSERT INTO "results" VALUES(1456074443980800015,1456074443980800011,'people',5,1.7672256280080280304e+09,'classic',1,11,11,1093,NULL,1);
INSERT INTO "results" VALUES(1456074443980800015,1456074443980800011,'people',6,1.76722562901003289223e+09,'classic',2,0,0,1043,NULL,1);
INSERT INTO "results" VALUES(1456074443980800015,1456074443980800011,'people',7,1.76722563001203799248e+09,'classic',1,28,28,1098,NULL,1);
INSERT INTO "results" VALUES(1456074443980800015,1456074443980800011,'people',9,1.76722563101304197311e+09,'classic',1,40,40,1155,NULL,1);
INSERT INTO "results" VALUES(1456074443980800015,1456074443980800011,'people',11,1.76722563301504397392e+09,'classic',1,7,7,1202,NULL,1);
INSERT INTO "results" VALUES(1456074443980800016,-1,'computers',14,1.76722563501704692841e+09,'classic',1,31,31,NULL,'normal',1);
INSERT INTO "results" VALUES(1456074443980800016,1456074443980800011,'people',2,1.76722560600602507591e+09,'classic',3,0,0,945,NULL,1);
INSERT INTO "results" VALUES(1456074443980800016,1456074443980800011,'people',5,1.7672256280080280304e+09,'classic',2,0,0,917,NULL,1);
INSERT INTO "results" VALUES(1456074443980800016,1456074443980800011,'people',6,1.76722562901003289223e+09,'classic',1,29,29,995,NULL,1);
INSERT INTO "results" VALUES(1456074443980800016,1456074443980800011,'people',7,1.76722563001203799248e+09,'classic',2,0,0,965,NULL,1);
INSERT INTO "results" VALUES(1456074443980800017,1456074443980800011,'people',2,1.76722560600602507591e+09,'classic',1,35,35,1065,NULL,1);
INSERT INTO "results" VALUES(1456074443980800017,1456074443980800011,'people',3,1.7672256100102250576e+09,'classic',2,0,0,1101,NULL,1);
INSERT INTO "results" VALUES(1456074443980800017,1456074443980800011,'people',9,1.76722563101304197311e+09,'classic',2,0,0,1059,NULL,1);
INSERT INTO "results" VALUES(1456074443980800017,1456074443980800011,'people',11,1.76722563301504397392e+09,'classic',2,0,0,1030,NULL,1);
INSERT INTO "results" VALUES(1456074443980800018,1456074443980800011,'people',3,1.7672256100102250576e+09,'classic',1,170,170,1062,NULL,1);
INSERT INTO "results" VALUES(1456074443980800019,1456074443980800011,'people',3,1.7672256100102250576e+09,'classic',4,0,0,937,NULL,1);
CREATE TABLE rivalries (
	user_id BIGINT NOT NULL, 
	guild_id BIGINT NOT NULL, 
	circle TEXT NOT NULL, 
	wins INTEGER NOT NULL, 
	game_id INTEGER NOT NULL, 
	PRIMARY KEY (user_id, guild_id, circle)
);
INSERT INTO "rivalries" VALUES(1456074443980800015,1456074443980800011,'6f269e27235a6d48',2,7);
INSERT INTO "rivalries" VALUES(1456074443980800016,1456074443980800011,'6f269e27235a6d48',1,7);
INSERT INTO "rivalries" VALUES(1456074443980800015,1456074443980800011,'08c573e439dadc38',2,11);
INSERT INTO "rivalries" VALUES(1456074443980800017,1456074443980800011,'08c573e439dadc38',0,11);
CREATE TABLE rounds (
	game_id INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	log TEXT NOT NULL, 
	totals TEXT NOT NULL, 
	PRIMARY KEY (game_id, number), 
	FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "rounds" VALUES(2,1,'9H 4H 8H=S 10S AS 5S draw 8C=S 8S=S draw 4S draw 8D=S draw JS draw KS KH QH draw AH 5H draw 5C 3C AC 4C','0 0 35');
INSERT INTO "rounds" VALUES(3,1,'KH 3H 3S 2S draw JS AS QS 7S 7C 2C 3C draw 8D=S draw 5S 10S 8S=S 4S 4H draw 8H=S draw 9S 6S 6C KC','170 0 0 0');
INSERT INTO "rounds" VALUES(5,1,'QC 7C draw AC draw KC draw KD QD 9D draw 7D draw JD JC draw JH 7H','0 11');
INSERT INTO "rounds" VALUES(6,1,'6H draw 5H draw 5C draw 8S=S 2S 4S 9S 10S draw 8C=S draw KS KC KH draw KD AD 2D 2H draw AH 10H draw 7H 7C 4C','29 0');
INSERT INTO "rounds" VALUES(7,1,'7H draw 8S=S draw 8D=S 9S 9H draw 9C 9D 5D 10D JD draw 8C=S 5S draw QS KS KH draw 6H AH draw 3H 3C 7C AC draw 8H=S draw 6S draw AS draw 4S 4C 2C JC draw 10C draw 10H draw 5H draw 2H 2S draw 10S 7S 7D AD 3D 4D 6D 6C 5C draw pass QC pass QH pass JH JS pass 3S pass pass','28 0');
INSERT INTO "rounds" VALUES(9,1,'10S 4S draw 6S draw 7S draw 7C 7H 3H','40 0 0');
INSERT INTO "rounds" VALUES(11,1,'QD 4D draw JD 10D','7 0');
INSERT INTO "rounds" VALUES(14,1,'AS QS draw 8S=C draw 2C 5C 5S draw 8C=C draw AC draw 10C 10H KH','31 0');
INSERT INTO "rounds" VALUES(17,1,'JS 8S=C draw 8H=S draw 5S 4S 4C draw 7C 5C draw 6C 6H JH 10H 10D QD QS draw 2S 7S draw 8C=C draw QC 9C 9D 5D JD draw 8D=C draw 3C 3H 3S KS 10S draw 6S AS AC AD 2D draw 7D 4D draw 3D draw 6D draw KD KC JC 10C draw 2C 2H QH 4H 9H','0 23');
INSERT INTO "rounds" VALUES(17,2,'7D 7H 5H 3H 3S 10S draw 5S AS draw QS draw 4S 4D draw 5D JD draw 10D QD','17 23');
CREATE TABLE saved_rules (
	user_id BIGINT NOT NULL, 
	name TEXT NOT NULL, 
	setup TEXT NOT NULL, 
	PRIMARY KEY (user_id, name)
);
INSERT INTO "saved_rules" VALUES(1456074443980800016,'Bob''s rules','{"rule_set":"mau_mau","pace":"daily","house":{"target":null,"hand_size":null,"draw_until_fit":null,"draw_by_choice":null,"reshuffle":null,"action_cards":null,"chaining":null,"eight_value":null,"ace_value":null,"face_value":null,"rounds":1,"draw_up_to":null,"short_deck":null,"jokers":null,"wild_on_wild":null,"runs":null,"plain_finish":null,"must_call":null,"lowest_wins":null,"card_effects":[["9","reverse"]]},"auto_play":"off"}');
INSERT INTO "saved_rules" VALUES(1456074443980800016,'','{"rule_set":"classic","pace":"daily","house":{"target":null,"hand_size":2,"draw_until_fit":null,"draw_by_choice":null,"reshuffle":null,"action_cards":null,"chaining":null,"eight_value":null,"ace_value":null,"face_value":null,"rounds":1,"draw_up_to":null,"short_deck":null,"jokers":null,"wild_on_wild":null,"runs":null,"plain_finish":null,"must_call":null,"lowest_wins":null,"card_effects":null},"auto_play":"off"}');
INSERT INTO "saved_rules" VALUES(1456074443980800015,'','{"rule_set":"classic","pace":"daily","house":{"target":null,"hand_size":2,"draw_until_fit":null,"draw_by_choice":null,"reshuffle":null,"action_cards":null,"chaining":null,"eight_value":null,"ace_value":null,"face_value":null,"rounds":3,"draw_up_to":null,"short_deck":null,"jokers":null,"wild_on_wild":null,"runs":null,"plain_finish":null,"must_call":null,"lowest_wins":null,"card_effects":null},"auto_play":"off"}');
INSERT INTO "saved_rules" VALUES(1456074443980800017,'','{"rule_set":"classic","pace":"daily","house":{"target":null,"hand_size":2,"draw_until_fit":null,"draw_by_choice":null,"reshuffle":null,"action_cards":null,"chaining":null,"eight_value":null,"ace_value":null,"face_value":null,"rounds":1,"draw_up_to":null,"short_deck":null,"jokers":null,"wild_on_wild":null,"runs":null,"plain_finish":null,"must_call":null,"lowest_wins":null,"card_effects":null},"auto_play":"off"}');
CREATE TABLE seasons (
	guild_id BIGINT NOT NULL, 
	number INTEGER NOT NULL, 
	ended_at DOUBLE NOT NULL, 
	PRIMARY KEY (guild_id, number)
);
INSERT INTO "seasons" VALUES(1456074443980800011,1,1767225629.00903);
INSERT INTO "seasons" VALUES(1456074443980800011,2,1.76722563001103496552e+09);
CREATE TABLE seats (
	game_id INTEGER NOT NULL, 
	seat INTEGER NOT NULL, 
	user_id BIGINT, 
	total INTEGER NOT NULL, 
	playing BOOLEAN NOT NULL, server_id BIGINT, private BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (game_id, seat), 
	FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "seats" VALUES(1,0,1456074443980800016,0,1,1456074443980800011,0);
INSERT INTO "seats" VALUES(1,1,1456074443980800015,0,1,1456074443980800011,0);
INSERT INTO "seats" VALUES(2,0,1456074443980800015,0,0,1456074443980800011,0);
INSERT INTO "seats" VALUES(2,1,1456074443980800016,0,0,1456074443980800011,0);
INSERT INTO "seats" VALUES(2,2,1456074443980800017,35,0,1456074443980800011,0);
INSERT INTO "seats" VALUES(4,0,1456074443980800016,0,1,1456074443980800011,0);
INSERT INTO "seats" VALUES(4,1,1456074443980800020,0,1,1456074443980800011,0);
INSERT INTO "seats" VALUES(4,2,1456074443980800021,0,1,1456074443980800011,0);
INSERT INTO "seats" VALUES(3,0,1456074443980800018,170,0,1456074443980800011,0);
INSERT INTO "seats" VALUES(3,1,1456074443980800017,0,0,1456074443980800011,0);
INSERT INTO "seats" VALUES(3,2,1456074443980800019,0,0,1456074443980800011,0);
INSERT INTO "seats" VALUES(3,3,1456074443980800015,0,0,1456074443980800011,0);
INSERT INTO "seats" VALUES(5,0,1456074443980800016,0,0,1456074443980800011,0);
INSERT INTO "seats" VALUES(5,1,1456074443980800015,11,0,1456074443980800011,0);
INSERT INTO "seats" VALUES(6,0,1456074443980800016,29,0,1456074443980800011,0);
INSERT INTO "seats" VALUES(6,1,1456074443980800015,0,0,1456074443980800011,0);
INSERT INTO "seats" VALUES(7,0,1456074443980800015,28,0,1456074443980800011,0);
INSERT INTO "seats" VALUES(7,1,1456074443980800016,0,0,1456074443980800011,0);
INSERT INTO "seats" VALUES(8,0,1456074443980800015,0,1,1456074443980800011,0);
INSERT INTO "seats" VALUES(9,0,1456074443980800015,40,0,1456074443980800011,0);
INSERT INTO "seats" VALUES(9,1,1456074443980800016,0,0,1456074443980800011,0);
INSERT INTO "seats" VALUES(9,2,1456074443980800017,0,0,1456074443980800011,0);
INSERT INTO "seats" VALUES(10,0,1456074443980800017,0,1,1456074443980800011,0);
INSERT INTO "seats" VALUES(10,1,1456074443980800018,0,1,1456074443980800011,0);
INSERT INTO "seats" VALUES(11,0,1456074443980800015,7,0,1456074443980800011,0);
INSERT INTO "seats" VALUES(11,1,1456074443980800017,0,0,1456074443980800011,0);
INSERT INTO "seats" VALUES(12,0,1456074443980800017,0,1,1456074443980800011,1);
INSERT INTO "seats" VALUES(12,1,NULL,0,0,1456074443980800011,1);
INSERT INTO "seats" VALUES(13,0,1456074443980800015,0,1,1456074443980800011,0);
INSERT INTO "seats" VALUES(13,1,1456074443980800017,0,1,1456074443980800011,0);
INSERT INTO "seats" VALUES(14,0,1456074443980800016,31,0,NULL,1);
INSERT INTO "seats" VALUES(14,1,NULL,0,0,NULL,1);
INSERT INTO "seats" VALUES(15,0,1456074443980800016,0,1,NULL,1);
INSERT INTO "seats" VALUES(15,1,NULL,0,0,NULL,1);
INSERT INTO "seats" VALUES(16,0,1456074443980800015,0,1,NULL,1);
INSERT INTO "seats" VALUES(16,1,NULL,0,0,NULL,1);
INSERT INTO "seats" VALUES(17,0,1456074443980800016,17,0,1456074443980800011,1);
INSERT INTO "seats" VALUES(17,1,NULL,23,0,1456074443980800011,1);
INSERT INTO "seats" VALUES(18,0,1456074443980800015,0,1,NULL,1);
INSERT INTO "seats" VALUES(18,1,NULL,0,0,NULL,1);
INSERT INTO "seats" VALUES(19,0,1456074443980800015,0,1,1456074443980800011,0);
INSERT INTO "seats" VALUES(19,1,1456074443980800017,0,1,1456074443980800011,0);
INSERT INTO "seats" VALUES(20,0,1456074443980800018,0,1,1456074443980800011,0);
INSERT INTO "seats" VALUES(21,0,1456074443980800016,0,1,1456074443980800011,0);
INSERT INTO "seats" VALUES(21,1,1456074443980800018,0,1,1456074443980800011,0);
INSERT INTO "seats" VALUES(22,0,1456074443980800016,0,1,1456074443980800011,0);
INSERT INTO "seats" VALUES(22,1,1456074443980800017,0,1,1456074443980800011,0);
INSERT INTO "seats" VALUES(22,2,1456074443980800018,0,1,1456074443980800011,0);
INSERT INTO "seats" VALUES(23,0,1456074443980800016,0,1,1456074443980800011,0);
CREATE TABLE servers (
	id BIGINT NOT NULL, 
	setup TEXT, 
	language TEXT, 
	removed_at DOUBLE, threads BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "servers" VALUES(1456074443980800011,NULL,NULL,NULL,0);
CREATE TABLE shards (
	id INTEGER NOT NULL, 
	up BOOLEAN NOT NULL, 
	alive_at DOUBLE, 
	downtime DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "shards" VALUES(0,0,1.76722563701904702187e+09,0.0);
CREATE TABLE table_alerts (
	channel_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	guild_id BIGINT NOT NULL, 
	alerted_at DOUBLE DEFAULT '0' NOT NULL, 
	pending_game_id INTEGER, 
	PRIMARY KEY (channel_id, user_id)
);
INSERT INTO "table_alerts" VALUES(1456074443980800014,1456074443980800016,1456074443980800011,0.0,NULL);
CREATE TABLE tallies (
	user_id BIGINT NOT NULL, 
	guild_id BIGINT NOT NULL, 
	league TEXT NOT NULL, 
	rule_set TEXT NOT NULL, 
	period TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	matches INTEGER NOT NULL, 
	wins INTEGER NOT NULL, 
	points BIGINT NOT NULL, 
	mu DOUBLE, 
	sigma DOUBLE, 
	rating INTEGER, 
	win_rate DOUBLE, 
	PRIMARY KEY (user_id, guild_id, league, rule_set, period, number)
)
 WITHOUT ROWID

;
INSERT INTO "tallies" VALUES(1456074443980800015,1456074443980800011,'people','any','all',0,7,4,86,3.06430315735475709005e+01,6.84144676098860937685e+00,1202,5.71428571428571396851e-01);
INSERT INTO "tallies" VALUES(1456074443980800015,1456074443980800011,'people','any','month',24313,7,4,86,3.06430315735475709005e+01,6.84144676098860937685e+00,1202,5.71428571428571396851e-01);
INSERT INTO "tallies" VALUES(1456074443980800015,1456074443980800011,'people','any','season',1,3,1,11,2.74720539378188028934e+01,7.60809042753158237815e+00,1093,NULL);
INSERT INTO "tallies" VALUES(1456074443980800015,1456074443980800011,'people','any','season',2,1,0,0,2.23646105068595026921e+01,8.06590141354368,963,NULL);
INSERT INTO "tallies" VALUES(1456074443980800015,1456074443980800011,'people','any','season',3,3,3,75,3.16228931289409374017e+01,7.61058381537792,1176,NULL);
INSERT INTO "tallies" VALUES(1456074443980800015,1456074443980800011,'people','any','week',2922,7,4,86,3.06430315735475709005e+01,6.84144676098860937685e+00,1202,5.71428571428571396851e-01);
INSERT INTO "tallies" VALUES(1456074443980800015,1456074443980800011,'people','classic','all',0,7,4,86,3.06430315735475709005e+01,6.84144676098860937685e+00,1202,5.71428571428571396851e-01);
INSERT INTO "tallies" VALUES(1456074443980800015,1456074443980800011,'people','classic','month',24313,7,4,86,3.06430315735475709005e+01,6.84144676098860937685e+00,1202,5.71428571428571396851e-01);
INSERT INTO "tallies" VALUES(1456074443980800015,1456074443980800011,'people','classic','season',1,3,1,11,2.74720539378188028934e+01,7.60809042753158237815e+00,1093,NULL);
INSERT INTO "tallies" VALUES(1456074443980800015,1456074443980800011,'people','classic','season',2,1,0,0,2.23646105068595026921e+01,8.06590141354368,963,NULL);
INSERT INTO "tallies" VALUES(1456074443980800015,1456074443980800011,'people','classic','season',3,3,3,75,3.16228931289409374017e+01,7.61058381537792,1176,NULL);
INSERT INTO "tallies" VALUES(1456074443980800015,1456074443980800011,'people','classic','week',2922,7,4,86,3.06430315735475709005e+01,6.84144676098860937685e+00,1202,5.71428571428571396851e-01);
INSERT INTO "tallies" VALUES(1456074443980800016,0,'people','any','all',0,4,1,29,NULL,NULL,NULL,NULL);
INSERT INTO "tallies" VALUES(1456074443980800016,0,'people','any','month',24313,4,1,29,NULL,NULL,NULL,NULL);
INSERT INTO "tallies" VALUES(1456074443980800016,0,'people','any','week',2922,4,1,29,NULL,NULL,NULL,NULL);
INSERT INTO "tallies" VALUES(1456074443980800016,0,'people','classic','all',0,4,1,29,NULL,NULL,NULL,NULL);
INSERT INTO "tallies" VALUES(1456074443980800016,0,'people','classic','month',24313,4,1,29,NULL,NULL,NULL,NULL);
INSERT INTO "tallies" VALUES(1456074443980800016,0,'people','classic','week',2922,4,1,29,NULL,NULL,NULL,NULL);
INSERT INTO "tallies" VALUES(1456074443980800016,1456074443980800011,'people','any','all',0,4,1,29,2.0314661754292497875e+01,7.34828969492278627484e+00,965,NULL);
INSERT INTO "tallies" VALUES(1456074443980800016,1456074443980800011,'people','any','month',24313,4,1,29,2.0314661754292497875e+01,7.34828969492278627484e+00,965,NULL);
INSERT INTO "tallies" VALUES(1456074443980800016,1456074443980800011,'people','any','season',1,2,0,0,1.9256938057933982833e+01,7.80307321439637835425e+00,917,NULL);
INSERT INTO "tallies" VALUES(1456074443980800016,1456074443980800011,'people','any','season',2,1,1,29,2.76353894931404973079e+01,8.06590141354368,1069,NULL);
INSERT INTO "tallies" VALUES(1456074443980800016,1456074443980800011,'people','any','season',3,1,0,0,2.23646105068595026921e+01,8.06590141354368,963,NULL);
INSERT INTO "tallies" VALUES(1456074443980800016,1456074443980800011,'people','any','week',2922,4,1,29,2.0314661754292497875e+01,7.34828969492278627484e+00,965,NULL);
INSERT INTO "tallies" VALUES(1456074443980800016,1456074443980800011,'people','classic','all',0,4,1,29,2.0314661754292497875e+01,7.34828969492278627484e+00,965,NULL);
INSERT INTO "tallies" VALUES(1456074443980800016,1456074443980800011,'people','classic','month',24313,4,1,29,2.0314661754292497875e+01,7.34828969492278627484e+00,965,NULL);
INSERT INTO "tallies" VALUES(1456074443980800016,1456074443980800011,'people','classic','season',1,2,0,0,1.9256938057933982833e+01,7.80307321439637835425e+00,917,NULL);
INSERT INTO "tallies" VALUES(1456074443980800016,1456074443980800011,'people','classic','season',2,1,1,29,2.76353894931404973079e+01,8.06590141354368,1069,NULL);
INSERT INTO "tallies" VALUES(1456074443980800016,1456074443980800011,'people','classic','season',3,1,0,0,2.23646105068595026921e+01,8.06590141354368,963,NULL);
INSERT INTO "tallies" VALUES(1456074443980800016,1456074443980800011,'people','classic','week',2922,4,1,29,2.0314661754292497875e+01,7.34828969492278627484e+00,965,NULL);
INSERT INTO "tallies" VALUES(1456074443980800017,1456074443980800011,'people','any','all',0,4,1,35,2.40102145711282126683e+01,7.50178815459699155355e+00,1030,NULL);
INSERT INTO "tallies" VALUES(1456074443980800017,1456074443980800011,'people','any','month',24313,4,1,35,2.40102145711282126683e+01,7.50178815459699155355e+00,1030,NULL);
INSERT INTO "tallies" VALUES(1456074443980800017,1456074443980800011,'people','any','season',1,2,1,35,2.91758992733276087961e+01,8.04834712218196,1101,NULL);
INSERT INTO "tallies" VALUES(1456074443980800017,1456074443980800011,'people','any','season',3,2,0,0,2.07556971889763204331e+01,7.81681069835957842429e+00,946,NULL);
INSERT INTO "tallies" VALUES(1456074443980800017,1456074443980800011,'people','any','week',2922,4,1,35,2.40102145711282126683e+01,7.50178815459699155355e+00,1030,NULL);
INSERT INTO "tallies" VALUES(1456074443980800017,1456074443980800011,'people','classic','all',0,4,1,35,2.40102145711282126683e+01,7.50178815459699155355e+00,1030,NULL);
INSERT INTO "tallies" VALUES(1456074443980800017,1456074443980800011,'people','classic','month',24313,4,1,35,2.40102145711282126683e+01,7.50178815459699155355e+00,1030,NULL);
INSERT INTO "tallies" VALUES(1456074443980800017,1456074443980800011,'people','classic','season',1,2,1,35,2.91758992733276087961e+01,8.04834712218196,1101,NULL);
INSERT INTO "tallies" VALUES(1456074443980800017,1456074443980800011,'people','classic','season',3,2,0,0,2.07556971889763204331e+01,7.81681069835957842429e+00,946,NULL);
INSERT INTO "tallies" VALUES(1456074443980800017,1456074443980800011,'people','classic','week',2922,4,1,35,2.40102145711282126683e+01,7.50178815459699155355e+00,1030,NULL);
INSERT INTO "tallies" VALUES(1456074443980800018,1456074443980800011,'people','any','all',0,1,1,170,2.78687800085779109338e+01,8.26395229984229828801e+00,1062,NULL);
INSERT INTO "tallies" VALUES(1456074443980800018,1456074443980800011,'people','any','month',24313,1,1,170,2.78687800085779109338e+01,8.26395229984229828801e+00,1062,NULL);
INSERT INTO "tallies" VALUES(1456074443980800018,1456074443980800011,'people','any','season',1,1,1,170,2.78687800085779109338e+01,8.26395229984229828801e+00,1062,NULL);
INSERT INTO "tallies" VALUES(1456074443980800018,1456074443980800011,'people','any','week',2922,1,1,170,2.78687800085779109338e+01,8.26395229984229828801e+00,1062,NULL);
INSERT INTO "tallies" VALUES(1456074443980800018,1456074443980800011,'people','classic','all',0,1,1,170,2.78687800085779109338e+01,8.26395229984229828801e+00,1062,NULL);
INSERT INTO "tallies" VALUES(1456074443980800018,1456074443980800011,'people','classic','month',24313,1,1,170,2.78687800085779109338e+01,8.26395229984229828801e+00,1062,NULL);
INSERT INTO "tallies" VALUES(1456074443980800018,1456074443980800011,'people','classic','season',1,1,1,170,2.78687800085779109338e+01,8.26395229984229828801e+00,1062,NULL);
INSERT INTO "tallies" VALUES(1456074443980800018,1456074443980800011,'people','classic','week',2922,1,1,170,2.78687800085779109338e+01,8.26395229984229828801e+00,1062,NULL);
INSERT INTO "tallies" VALUES(1456074443980800019,1456074443980800011,'people','any','all',0,1,0,0,2.10876033052804956469e+01,8.08226389952150725549e+00,937,NULL);
INSERT INTO "tallies" VALUES(1456074443980800019,1456074443980800011,'people','any','month',24313,1,0,0,2.10876033052804956469e+01,8.08226389952150725549e+00,937,NULL);
INSERT INTO "tallies" VALUES(1456074443980800019,1456074443980800011,'people','any','season',1,1,0,0,2.10876033052804956469e+01,8.08226389952150725549e+00,937,NULL);
INSERT INTO "tallies" VALUES(1456074443980800019,1456074443980800011,'people','any','week',2922,1,0,0,2.10876033052804956469e+01,8.08226389952150725549e+00,937,NULL);
INSERT INTO "tallies" VALUES(1456074443980800019,1456074443980800011,'people','classic','all',0,1,0,0,2.10876033052804956469e+01,8.08226389952150725549e+00,937,NULL);
INSERT INTO "tallies" VALUES(1456074443980800019,1456074443980800011,'people','classic','month',24313,1,0,0,2.10876033052804956469e+01,8.08226389952150725549e+00,937,NULL);
INSERT INTO "tallies" VALUES(1456074443980800019,1456074443980800011,'people','classic','season',1,1,0,0,2.10876033052804956469e+01,8.08226389952150725549e+00,937,NULL);
INSERT INTO "tallies" VALUES(1456074443980800019,1456074443980800011,'people','classic','week',2922,1,0,0,2.10876033052804956469e+01,8.08226389952150725549e+00,937,NULL);
CREATE TABLE tournament_entries (
	user_id BIGINT NOT NULL, 
	tournament_id INTEGER NOT NULL, 
	is_organiser BOOLEAN NOT NULL, 
	time_zone TEXT, 
	name TEXT, 
	username TEXT, 
	place INTEGER, 
	points INTEGER, 
	PRIMARY KEY (user_id, tournament_id), 
	FOREIGN KEY(tournament_id) REFERENCES tournaments (id) ON DELETE CASCADE
);
INSERT INTO "tournament_entries" VALUES(1456074443980800024,1,1,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tournament_entries" VALUES(1456074443980800015,1,0,NULL,'Alice','Alice',2,12);
INSERT INTO "tournament_entries" VALUES(1456074443980800016,1,0,NULL,'Bob','Bob',3,0);
INSERT INTO "tournament_entries" VALUES(1456074443980800017,1,0,NULL,'Carol','Carol',1,24);
INSERT INTO "tournament_entries" VALUES(1456074443980800024,2,1,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tournament_entries" VALUES(1456074443980800015,2,0,NULL,'Alice','Alice',NULL,NULL);
INSERT INTO "tournament_entries" VALUES(1456074443980800016,2,0,NULL,'Bob','Bob',NULL,NULL);
INSERT INTO "tournament_entries" VALUES(1456074443980800017,2,0,NULL,'Carol','Carol',NULL,NULL);
INSERT INTO "tournament_entries" VALUES(1456074443980800018,2,0,NULL,'Dave','Dave',NULL,NULL);
INSERT INTO "tournament_entries" VALUES(1456074443980800019,2,0,NULL,'Erin','Erin',NULL,NULL);
INSERT INTO "tournament_entries" VALUES(1456074443980800020,2,0,NULL,'Frank','Frank',NULL,NULL);
INSERT INTO "tournament_entries" VALUES(1456074443980800021,2,0,NULL,'Grace','Grace',NULL,NULL);
INSERT INTO "tournament_entries" VALUES(1456074443980800015,3,0,NULL,'Alice','Alice',NULL,NULL);
INSERT INTO "tournament_entries" VALUES(1456074443980800016,3,1,'Europe/Paris','Bob','Bob',NULL,NULL);
INSERT INTO "tournament_entries" VALUES(1456074443980800017,3,0,NULL,'Carol','Carol',NULL,NULL);
CREATE TABLE tournament_notices (
	user_id BIGINT NOT NULL, 
	tournament_id INTEGER NOT NULL, 
	notice TEXT NOT NULL, 
	queued_at DOUBLE NOT NULL, 
	PRIMARY KEY (user_id, tournament_id, notice, queued_at), 
	FOREIGN KEY(tournament_id) REFERENCES tournaments (id) ON DELETE CASCADE
);
CREATE TABLE tournaments (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	guild_id BIGINT NOT NULL, 
	channel_id BIGINT NOT NULL, 
	name TEXT NOT NULL, 
	ended_at DOUBLE, 
	version INTEGER NOT NULL, 
	state TEXT NOT NULL, 
	posted TEXT NOT NULL, 
	FOREIGN KEY(guild_id) REFERENCES servers (id) ON DELETE CASCADE
);
INSERT INTO "tournaments" VALUES(1,1456074443980800011,1456074443980800014,'Finished Cup',1.76722560600602602959e+09,8,'{"terms":{"name":"Finished Cup","setup":{"rule_set":"classic","pace":"daily","house":{"target":null,"hand_size":null,"draw_until_fit":null,"draw_by_choice":null,"reshuffle":null,"action_cards":null,"chaining":null,"eight_value":null,"ace_value":null,"face_value":null,"rounds":1,"draw_up_to":null,"short_deck":null,"jokers":null,"wild_on_wild":null,"runs":null,"plain_finish":null,"must_call":null,"lowest_wins":null,"card_effects":null},"auto_play":"forced"},"stages":1,"starts_at":null,"weekly":false,"time_zone":null,"start_minute":null},"place":{"guild_id":1456074443980800011,"channel_id":1456074443980800014,"guild_name":"Card Club","channel_name":"games","language":"en","owner_id":null,"parent_id":null,"own_thread":false},"organiser_id":1456074443980800024,"opened_at":1767225603.003002,"seed":"seed1","entrants":[{"player":{"id":1456074443980800015,"name":"Alice","username":"Alice"},"withdrawn":false,"moderated":false,"removed":false,"returned_in":0},{"player":{"id":1456074443980800016,"name":"Bob","username":"Bob"},"withdrawn":false,"moderated":false,"removed":false,"returned_in":0},{"player":{"id":1456074443980800017,"name":"Carol","username":"Carol"},"withdrawn":false,"moderated":false,"removed":false,"returned_in":0}],"tables":[{"stage":1,"number":1,"entrants":[0,1,2],"thread_id":1456074464973291522,"game_id":2,"scores":[{"points":12,"card_points":0},{"points":0,"card_points":0},{"points":24,"card_points":35}],"counts":true,"finished_a_round":true,"stalled_at_step":null}],"barred":[],"moderators":[],"reminded":false,"begun_at":1767225605.005007,"stage":1,"dealt_at":1767225605.005008,"downtime":null,"threads_at":null,"draws_at":0.0,"blocked_since":null,"empty_weeks":0,"outcome":"completed","ended_at":1767225606.006026,"next_id":null}','{"message_id":1456074456576294914,"messages":1,"version":8,"at":1767225606.006028,"end_announced":true}');
INSERT INTO "tournaments" VALUES(2,1456074443980800011,1456074443980800014,'Running Cup',NULL,12,'{"terms":{"name":"Running Cup","setup":{"rule_set":"classic","pace":"daily","house":{"target":null,"hand_size":null,"draw_until_fit":null,"draw_by_choice":null,"reshuffle":null,"action_cards":null,"chaining":null,"eight_value":null,"ace_value":null,"face_value":null,"rounds":1,"draw_up_to":null,"short_deck":null,"jokers":null,"wild_on_wild":null,"runs":null,"plain_finish":null,"must_call":null,"lowest_wins":null,"card_effects":null},"auto_play":"forced"},"stages":2,"starts_at":null,"weekly":false,"time_zone":null,"start_minute":null},"place":{"guild_id":1456074443980800011,"channel_id":1456074443980800014,"guild_name":"Card Club","channel_name":"games","language":"en","owner_id":null,"parent_id":null,"own_thread":false},"organiser_id":1456074443980800024,"opened_at":1767225607.007035,"seed":"seed3","entrants":[{"player":{"id":1456074443980800015,"name":"Alice","username":"Alice"},"withdrawn":false,"moderated":false,"removed":false,"returned_in":0},{"player":{"id":1456074443980800016,"name":"Bob","username":"Bob"},"withdrawn":false,"moderated":false,"removed":false,"returned_in":0},{"player":{"id":1456074443980800017,"name":"Carol","username":"Carol"},"withdrawn":false,"moderated":false,"removed":false,"returned_in":0},{"player":{"id":1456074443980800018,"name":"Dave","username":"Dave"},"withdrawn":false,"moderated":false,"removed":false,"returned_in":0},{"player":{"id":1456074443980800019,"name":"Erin","username":"Erin"},"withdrawn":false,"moderated":false,"removed":false,"returned_in":0},{"player":{"id":1456074443980800020,"name":"Frank","username":"Frank"},"withdrawn":false,"moderated":false,"removed":false,"returned_in":0},{"player":{"id":1456074443980800021,"name":"Grace","username":"Grace"},"withdrawn":false,"moderated":false,"removed":false,"returned_in":0}],"tables":[{"stage":1,"number":1,"entrants":[3,2,4,0],"thread_id":1456074481767284738,"game_id":3,"scores":[{"points":24,"card_points":170},{"points":16,"card_points":0},{"points":0,"card_points":0},{"points":8,"card_points":0}],"counts":true,"finished_a_round":true,"stalled_at_step":null},{"stage":1,"number":2,"entrants":[1,5,6],"thread_id":1456074481767284750,"game_id":4,"scores":null,"counts":true,"finished_a_round":false,"stalled_at_step":null}],"barred":[],"moderators":[],"reminded":false,"begun_at":1767225609.009191,"stage":1,"dealt_at":1767225609.009209,"downtime":null,"threads_at":null,"draws_at":0.0,"blocked_since":null,"empty_weeks":0,"outcome":null,"ended_at":0.0,"next_id":null}','{"message_id":1456074473370288130,"messages":1,"version":12,"at":1767225610.010226,"end_announced":false}');
INSERT INTO "tournaments" VALUES(3,1456074443980800011,1456074443980800014,'Weekly Cup',NULL,4,'{"terms":{"name":"Weekly Cup","setup":{"rule_set":"classic","pace":"daily","house":{"target":null,"hand_size":null,"draw_until_fit":null,"draw_by_choice":null,"reshuffle":null,"action_cards":null,"chaining":null,"eight_value":null,"ace_value":null,"face_value":null,"rounds":2,"draw_up_to":null,"short_deck":null,"jokers":null,"wild_on_wild":null,"runs":null,"plain_finish":null,"must_call":null,"lowest_wins":null,"card_effects":null},"auto_play":"forced"},"stages":3,"starts_at":1767232811.011227,"weekly":true,"time_zone":"Europe/Paris","start_minute":null},"place":{"guild_id":1456074443980800011,"channel_id":1456074443980800014,"guild_name":"Card Club","channel_name":"games","language":"en","owner_id":null,"parent_id":null,"own_thread":false},"organiser_id":1456074443980800016,"opened_at":1767225611.011227,"seed":"seed6","entrants":[{"player":{"id":1456074443980800015,"name":"Alice","username":"Alice"},"withdrawn":false,"moderated":false,"removed":false,"returned_in":0},{"player":{"id":1456074443980800016,"name":"Bob","username":"Bob"},"withdrawn":false,"moderated":false,"removed":false,"returned_in":0},{"player":{"id":1456074443980800017,"name":"Carol","username":"Carol"},"withdrawn":false,"moderated":false,"removed":false,"returned_in":0}],"tables":[],"barred":[],"moderators":[],"reminded":false,"begun_at":null,"stage":0,"dealt_at":null,"downtime":null,"threads_at":null,"draws_at":0.0,"blocked_since":null,"empty_weeks":0,"outcome":null,"ended_at":0.0,"next_id":null}','{"message_id":1456074490164281346,"messages":1,"version":4,"at":1767225626.006028,"end_announced":false}');
CREATE TABLE unlisted (
	user_id BIGINT NOT NULL, 
	guild_id BIGINT NOT NULL, 
	reason TEXT NOT NULL, 
	PRIMARY KEY (user_id, guild_id, reason)
)
 WITHOUT ROWID

;
INSERT INTO "unlisted" VALUES(1456074443980800016,1456074443980800011,'moderator');
CREATE INDEX ix_servers_removed_at ON servers (removed_at);
CREATE INDEX ix_players_guild_id ON players (guild_id);
CREATE INDEX ix_tallies_rating ON tallies (guild_id, league, rule_set, period, number, rating, user_id);
CREATE INDEX ix_tallies_wins ON tallies (guild_id, league, rule_set, period, number, wins, user_id);
CREATE INDEX ix_tallies_win_rate ON tallies (guild_id, league, rule_set, period, number, win_rate, user_id);
CREATE INDEX ix_tallies_points ON tallies (guild_id, league, rule_set, period, number, points, user_id);
CREATE INDEX ix_tournaments_guild_id ON tournaments (guild_id);
CREATE INDEX ix_tournament_entries_tournament_id ON tournament_entries (tournament_id);
CREATE INDEX ix_unlisted_guild_id ON unlisted (guild_id);
CREATE INDEX ix_clubs_role_chosen_by ON clubs (role_chosen_by);
CREATE INDEX ix_clubs_season_ends_at ON clubs (season_ends_at);
CREATE INDEX ix_champions_guild_id ON champions (guild_id);
CREATE INDEX ix_club_duties_guild_id ON club_duties (guild_id);
CREATE INDEX ix_jobs_due_at ON jobs (due_at);
CREATE INDEX ix_games_history ON games (guild_id, private, id);
CREATE INDEX ix_games_due ON games (urgency, due_at) WHERE due_at IS NOT NULL;
CREATE INDEX ix_games_open ON games (guild_id, private) WHERE ended_at IS NULL;
CREATE INDEX ix_games_ended ON games (ended_at) WHERE ended_at IS NOT NULL;
CREATE INDEX ix_seats_user ON seats (user_id, playing) WHERE user_id IS NOT NULL;
CREATE INDEX ix_seats_history ON seats (user_id, game_id, server_id, private) WHERE user_id IS NOT NULL;
CREATE INDEX ix_rivalries_circle ON rivalries (guild_id, circle);
CREATE INDEX ix_rivalries_latest ON rivalries (user_id, game_id);
CREATE INDEX ix_table_alerts_guild_id ON table_alerts (guild_id);
CREATE INDEX ix_table_alerts_user_id ON table_alerts (user_id);
CREATE INDEX ix_tournament_notices_tournament_id ON tournament_notices (tournament_id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('games',23);
INSERT INTO "sqlite_sequence" VALUES('daily_reminders',1);
INSERT INTO "sqlite_sequence" VALUES('tournaments',3);
INSERT INTO "sqlite_sequence" VALUES('club_duties',13);
COMMIT;
