BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0010');
CREATE TABLE careers (
	user_id BIGINT NOT NULL, 
	guild_id BIGINT NOT NULL, 
	league TEXT NOT NULL, 
	matches INTEGER NOT NULL, 
	wins INTEGER NOT NULL, 
	points BIGINT NOT NULL, 
	streak INTEGER NOT NULL, 
	best_streak INTEGER NOT NULL, 
	best_round INTEGER NOT NULL, 
	uncounted INTEGER NOT NULL, 
	PRIMARY KEY (user_id, guild_id, league)
)
 WITHOUT ROWID

;
INSERT INTO "careers" VALUES(1456074443980800015,0,'people',7,4,86,3,3,40,0);
INSERT INTO "careers" VALUES(1456074443980800015,1456074443980800011,'people',7,4,86,3,3,40,0);
INSERT INTO "careers" VALUES(1456074443980800016,0,'computers',1,1,31,1,1,31,0);
INSERT INTO "careers" VALUES(1456074443980800016,0,'normal',1,1,31,1,1,31,0);
INSERT INTO "careers" VALUES(1456074443980800016,0,'people',4,1,29,-1,1,29,0);
INSERT INTO "careers" VALUES(1456074443980800016,1456074443980800011,'people',4,1,29,-1,1,29,0);
INSERT INTO "careers" VALUES(1456074443980800017,0,'people',4,1,35,-3,1,35,0);
INSERT INTO "careers" VALUES(1456074443980800017,1456074443980800011,'people',4,1,35,-3,1,35,0);
INSERT INTO "careers" VALUES(1456074443980800018,0,'people',1,1,170,1,1,170,0);
INSERT INTO "careers" VALUES(1456074443980800018,1456074443980800011,'people',1,1,170,1,1,170,0);
INSERT INTO "careers" VALUES(1456074443980800019,0,'people',1,0,0,-1,0,0,0);
INSERT INTO "careers" VALUES(1456074443980800019,1456074443980800011,'people',1,0,0,-1,0,0,0);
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
	score INTEGER, finished_at DOUBLE, finished INTEGER, score_sum INTEGER, best_score INTEGER, streak INTEGER, best_streak INTEGER, 
	PRIMARY KEY (user_id, day)
);
INSERT INTO "daily_attempts" VALUES(1456074443980800017,20454,12,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "daily_attempts" VALUES(1456074443980800016,20454,17,-6,1.76722563501704692841e+09,1,-6,-6,1,1);
INSERT INTO "daily_attempts" VALUES(1456074443980800015,20454,18,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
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
INSERT INTO "games" VALUES(1,1456074443980800011,1456074448179298304,'playing',15,1.7672904010010008812e+09,3,'{"place":{"guild_id":1456074443980800011,"channel_id":1456074448179298304,"guild_name":"Card Club","channel_name":"table","language":"en","owner_id":null,"parent_id":null,"own_thread":false},"setup":{"rule_set":"mau_mau","pace":"daily","house":{"target":null,"hand_size":null,"draw_until_fit":null,"draw_by_choice":null,"reshuffle":null,"action_cards":null,"chaining":null,"eight_value":null,"ace_value":null,"face_value":null,"rounds":1,"draw_up_to":null,"short_deck":null,"jokers":null,"wild_on_wild":null,"runs":null,"plain_finish":null,"must_call":null,"lowest_wins":null,"card_effects":[["9","reverse"]]},"auto_play":"off"},"seats":[{"name":"Bob","user_id":1456074443980800016,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"Bob","holiday":{"began_at":1767225636.018047,"until":1767398436.018047,"waits_until":1767398436.018047},"days_waited":0},{"name":"Alice","user_id":1456074443980800015,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"Alice","holiday":null,"days_waited":0}],"opened_at":1767225601.001001,"id":1,"status":"playing","ending":null,"kind":"table","part_of":0,"closes_at":null,"hinted":false,"sealed_until":0.0,"dealt_at":1767225601.001001,"moved_at":0.0,"ended_at":0.0,"checkpoint":{"rules":{"hand_size":5,"two_player_hand_size":5,"target":null,"rounds":1,"draw_until_fit":false,"draw_by_choice":true,"reshuffle":true,"action_cards":"none","chaining":"draw_twos","doubled":false,"eight_value":20,"ace_value":11,"face_value":10,"card_effects":[["J","wild"],["7","draw_two"],["8","skip"],["9","reverse"]],"short_deck":true,"jokers":false,"draw_up_to":1,"wild_on_wild":false,"runs":false,"plain_finish":false,"must_call":false,"lowest_wins":false,"countdown":false},"seed":"seed0","target":0,"totals":[0,0],"dealer":0,"round_number":1,"step":0,"left_in_hand":[0,0]},"log":[],"authors":"","seen_round":1,"recaps":[],"votes":[],"live_asked_at":0.0,"slow_pace":null,"moderators":[],"guests":{"invitation_only":false,"invited":[],"barred":[],"arrivals":["ab3ff962"],"requests":[],"offer":null},"lobby_notes":{"hours_ahead":[],"tell_changes_at":null},"shares_channel":false,"rematch_of":null,"rematch_id":null,"clock":{"alarm":"remind","alarm_at":1767290401.001001,"turn":[1,0],"waiting_on":1456074443980800015,"deadline":1767312001.001001,"stopped_at":null,"notice_at":null,"told":true,"told_at":1767225601.001001,"onlookers":[0]},"downtime":0.0}','{"owed":{},"pending":{},"news":[],"sent":[{"recipient":1456074443980800015,"id":1456074595051241543,"says":{"standing":"4f3b17bd","turn":null},"news":{"kind":"on_holiday","about":1456074443980800016,"name":"Bob","mentions":[]},"open_in":"","open_until":0.0},{"recipient":1456074443980800016,"id":1456074448179298321,"says":{"standing":"de0d1538","turn":null},"news":null,"open_in":"","open_until":0.0},{"recipient":1456074443980800015,"id":1456074448179298327,"says":{"standing":"de0d1538","turn":"(1, 0) daily"},"news":null,"open_in":"","open_until":0.0}],"last_number":12,"mentions":[],"summaries":[],"dealer_seat":0,"watched":true,"held_until":null,"table_id":1456074448179298323,"old_table_id":null,"lasting_hand":null,"posted_at":1767225601.001001,"table_after":1767225636.018047,"blocked_since":null,"missing_permissions":[]}',2,0,NULL,NULL);
INSERT INTO "games" VALUES(2,1456074443980800011,NULL,'finished',22,NULL,3,'','',2,0,1.76722560600602507591e+09,X'78BB8EB9DA8BE5984B6EDB301086AF22B8DBA0202952A21659A82A8A205E15E9CE080CD951FA8862199154B4C8C1BAEFC93A43521429A97EC40850A31B9B1ED214C521FF996F264339E5222231E73C4C249184104A0791DD0C887812872CA182B141ACCF403382AC6C57E3A0FF09570C67F8F7AFE08311E2206BB7C11B7A5C3A305E25F7B30354BBFF3439A0DD0AB7CBA6B2F706F4AE59DE15781FB5E55BF5A054CA1C5AF41FAC0BBFED84EDC6F6C349016DD5C1D39EAB162ECA3A2FFB6402EE16984000FB5783F75C16F7F7C5BA393A6F494BDC48377919795DBC3C9D595098E08292906ACDAE7B8971339C67ABE09469BDAE953C9967A82B582FEDA336C58FC6D1A2C7FC27CCA425CEFCE3B1BA2B600D85A351A3FC49650E7D6A914316D236AED03A29CF78467D13F439D4B9005E7B50056B225E8AD6EDF3A179DABB6AB5DB2BD1A95E49B838D029E43C7DC2F7F944EFF1A11E01C5ADCADD3E894FBF29D1A14E61FC3CBD12EEF34AB7CFBBFD326090388A19037788B7840842A46612762C9354AD5AC5A671C1849E0A26E3C539A0D27546D01911263C701977BE06C8D0F3009961A05B2C6672A6A3EAECF6D60FBF66FE2EFE9A9F6EC8A6C378AC5F59C76333DE0FC8DDF9EE237277B3DD906C6C6BD8DB06F362B788A2280CBFD8DF51CC8331328431DAC1189982310FC7125B119357977D052DB50536C36B3253BDF2E6D2317277C07BB7E7DA69AB1ADCDC56D58C35B555386310B6C6969A429B8787F916C030C7CF1CBFF587360C6891EEA5C5380B54798E65419405AA66E7D1234834950382640382BC08C50022B5C5E3C885A17F981D9BB02BBA011BA11B4EA7C84C03DF7C04A061C01CDC64889B9483EDFA061A628CA73402DB1C3B6348F2E757D09030FC233692099A25604BA19351182EB0C1C64F64B80A914183C3F0101B0286A7D888A04B15473B0456845801CA6C2680B8FCFA1D70A97E7019AA861BB2D4206002918E11CAFFAF46D11021402A9E6C465C562BD0B28D5EEA3392C81348FA17853238BA29CA5201F76747EAF7A33886888E43FE3938D73FFA67C19E5646135599E17872AF313A8E193E0C4F80782DBDBB18DE027142631ACB444AF922A49F88A81EE04FF41F85FB7F00B185302E');
INSERT INTO "games" VALUES(3,1456074443980800011,NULL,'finished',32,NULL,3,'','',2,0,1.7672256100102250576e+09,X'78BB8EB9DA8BE5585D6F9B3014FD2B57DD6B54D960039EB4870A26A1F6A9EBDED22AA269BA75655035506DEA0FDBFB7ED9EEB50D18C852D2A8D2D64651626C3E8C8FEFBDE79C8DA59C0B19B05008E1AB88458C31CE0795DD9E10F13008BD48847E34A8F531E60C88F3FA725CF43FD38C710FFFFE059FEA823209C4F51DBCF3766303E3498A3E39A064F746B9016F6678B7A8CA366C30DD558BAB1585A3E9F956DEEA2465F72CC187F3A2FFF68675D18EE346C1D46A6A67BBAD6A8C936596775C02430BBB30FF75AF86EFB9585D5FAF96D5CEB425C91E563DEA32023D7A3E999973BCC18CB3C033197BDD251897DF3CB6F9DB13265BAF757232C554C7DF7A619EC42987FCB0F51E4343844232751849C14414E272653FF1B626DBD9297E2FAF5638A19593AE46544A93888E65644848EACACDB90EFB19DFD14485D993F812C224034C106D17EBB135BBE653191B467A996FC728DC0BA340CE38677C22463C780B18358B3E15A48FF737C5768CD4BE71A4FC702244EC1520249F42C8AEF854808E72AA185B11927B21E473CC74BE9A0851F40A20F29E82A859F3ED180DD424111E0FA151878C29AE3CA32EFD5DD56559EB5914952B31BD7D25E678728EE4B4831C2FE20C5B3D093A1E7C0949CAFF0F493AE42CF3F941746008D2C1C5459F49D9FB3754CA1EBAEC8B0FA995796543ADECF97D6ED5ECEF8E5C3551EEB22BDBB7C4B5AD48E1B87698D6D3F427FE2EAA677D61ED0D85356F8435DB24AC677D717DD29A9CDA26D586A915DCC7AD137ADA5AA6DABDECBC4D7BA671179B23D9D9AAD1D987D67CD5266A7341EA5EA05A5B36B03E685FE6E327CBE887BE996D66F41DA87E3E45F5CB14640CC7310409A804B4717A7206610A2A85E3148E12F0121009C804C204384B40DBAC472978381A838841C5D81FC3690C7E02A7C9C048107216CA99ECFB09CCF51378D8E1D842EB76F6BC85B90D3F7C0C3571B9B0E1EBD5C206332B3632207CF08080392FB800DF711EFCF70AFB24F6491A0C80E1CB502B447147886133C28B0535149E26D2F3C2631B0C0D3239084A6C0ECD8D00FB7CEC533428F06E0135E8A1418C0D7AA8F6BB1BFB43BB0325CAD862831992DF3CA0545EDFBAFA798D31B5302AD04A1A5355F49E793107056B0A2697FB560EE5E52566BFC24CF59164E83D1681AF5AC7D2D9D52ACFB5D9F2C5290E4FDB3054541A11FACF1933E6A07B16AE6969B3A8B69876776DD6544FC7FE8DF4F630704CB2DEE6DFB4668854810C231F8F9F65E76CA8C13D7367C3F84E56CF1F8F04C585');
INSERT INTO "games" VALUES(4,1456074443980800011,1456074481767284750,'playing',2,1.76729040900920891762e+09,3,'{"place":{"guild_id":1456074443980800011,"channel_id":1456074481767284750,"guild_name":"Card Club","channel_name":"Table 2 · Running Cup #2","language":"en","owner_id":null,"parent_id":1456074443980800014,"own_thread":true},"setup":{"rule_set":"classic","pace":"daily","house":{"target":null,"hand_size":null,"draw_until_fit":null,"draw_by_choice":null,"reshuffle":null,"action_cards":null,"chaining":null,"eight_value":null,"ace_value":null,"face_value":null,"rounds":1,"draw_up_to":null,"short_deck":null,"jokers":null,"wild_on_wild":null,"runs":null,"plain_finish":null,"must_call":null,"lowest_wins":null,"card_effects":null},"auto_play":"forced"},"seats":[{"name":"Bob","user_id":1456074443980800016,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"Bob","holiday":null,"days_waited":0},{"name":"Frank","user_id":1456074443980800020,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"Frank","holiday":null,"days_waited":0},{"name":"Grace","user_id":1456074443980800021,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"Grace","holiday":null,"days_waited":0}],"opened_at":1767225609.009209,"id":4,"status":"playing","ending":null,"kind":"tournament","part_of":2,"closes_at":null,"hinted":false,"sealed_until":0.0,"dealt_at":1767225609.009209,"moved_at":0.0,"ended_at":0.0,"checkpoint":{"rules":{"hand_size":5,"two_player_hand_size":5,"target":null,"rounds":1,"draw_until_fit":true,"draw_by_choice":false,"reshuffle":false,"action_cards":"none","chaining":"none","doubled":false,"eight_value":50,"ace_value":1,"face_value":10,"card_effects":[["8","wild"]],"short_deck":false,"jokers":false,"draw_up_to":1,"wild_on_wild":true,"runs":false,"plain_finish":false,"must_call":false,"lowest_wins":false,"countdown":false},"seed":"seed5","target":0,"totals":[0,0,0],"dealer":0,"round_number":1,"step":0,"left_in_hand":[0,0,0]},"log":[],"authors":"","seen_round":0,"recaps":[],"votes":[],"live_asked_at":0.0,"slow_pace":null,"moderators":[],"guests":{"invitation_only":false,"invited":[],"barred":[],"arrivals":[],"requests":[],"offer":null},"lobby_notes":{"hours_ahead":[],"tell_changes_at":null},"shares_channel":false,"rematch_of":null,"rematch_id":null,"clock":{"alarm":"remind","alarm_at":1767290409.009209,"turn":[1,0],"waiting_on":1456074443980800020,"deadline":1767312009.009209,"stopped_at":null,"notice_at":null,"told":true,"told_at":1767225609.009209,"onlookers":[]},"downtime":0.0}','{"owed":{},"pending":{},"news":[],"sent":[{"recipient":1456074443980800016,"id":1456074481767284752,"says":{"standing":"","turn":""},"news":null,"open_in":"","open_until":0.0},{"recipient":1456074443980800020,"id":1456074481767284754,"says":{"standing":"","turn":"(1, 0) daily"},"news":null,"open_in":"","open_until":0.0},{"recipient":1456074443980800021,"id":1456074481767284756,"says":{"standing":"","turn":""},"news":null,"open_in":"","open_until":0.0}],"last_number":4,"mentions":[],"summaries":[],"dealer_seat":null,"watched":false,"held_until":null,"table_id":1456074481767284758,"old_table_id":null,"lasting_hand":null,"posted_at":1767225609.009209,"table_after":1767225609.009209,"blocked_since":null,"missing_permissions":[]}',2,0,NULL,NULL);
INSERT INTO "games" VALUES(5,1456074443980800011,NULL,'finished',36,NULL,3,'','',2,0,1.7672256280080280304e+09,X'78BB8EB9DA8BD5984D8F9B301086FFCA2AE7A8F21883E198A687889CF69CACA24D96F46311540DE9A57FBE33B681C166C92655D53417CC98D86618BFF38C475339A838115A291565A9488510005E66B70FC40936549A242A925EAE5FA2663C2CCBF33E4CFAADB2DE63E61FD1CC3B4BFBD0AEF0FBAEA9BB1D814AD6EC5E0ADA69D6F2AD7E35FAE3C291BE0CAE8BAEDD80E7AAEBC71840D5B469B18B98336E81C373D96302EE1A34A1B4F5AF86EFB92B8EC7E2D08C13497D3C8EE2C8C77A3F209220E092DB196593A9789E81B6326CFBDE452C2657F7C9FC19F3FEB9E1D2C6208392F94B8153320BC5A78D0F3B296D34DC87DCC4A0C8BAE0BD5CB42829EC265D16FF81CB4044D91C4416754E83BB745AEB8669B77900A8132D659CC8F483404FC9D40261FCCF81305C1703C4B0930163D8791920E55B0029DF0248F83F00D297A1CD6696CEACE6CD9E9E86E2E8C66FD5D1DD7241055F2DED2B5BB574CF0FE5B20DED5E2FDB3DC705D3D90EE8DB867884A73043BF74D1B72130B4082C2E20F0637772E06078C1DA6BDEEE0E04CC2981B36AD636470639FB4BEE8E3486681DFC3CC0868B80BD583D983391016523904C6236C090B3CDFD24682B8FAAE5B68AD1B45E6EAB2464708DA6F5A76D95E2238F78CDF03EC32B88701800B469EA94DE40D419A12DA74E5A408EB3411C4E07B4847C850D4D63AD18EF1B1CAE91DBAA11FA2FBFFE44363CBD72603C6158EE2C18B9446F35D97CB0BF5632CC0905E8D33A4828EB3D0A486597FA8BC8EC07EAE817C376F4745394A5A92E3E337DBD5C77902EB76876779588BDE9E7429FD64E884C4D757D99722A48EF838245C135158B60E58A15BBA96AC547FF58E99B8A97911C36286546FAAF2A6C7E03505734CA');
INSERT INTO "games" VALUES(6,1456074443980800011,NULL,'finished',56,NULL,3,'','',2,0,1.76722562901003289223e+09,X'78BB8EB9DA8BD5984D8FDA301086FF0AE28C2ADB89E3F8D0030D874A9CF64C576861433F362255097BD93FBFEFF823713E3659A8AAA570C01E9BC499D8EF3C3383A19CC732612A8EE348A72C658C71DE89EC76824CF055526A16B34EACCFA019B3AC38EFFA41DF2BEB2D46FE01CDBCB1B0CFFD0A7F6FABB23E1150B26AFB98D349B3965FE593D11FB71DE9CD605DF45B5FF07CACC7B107A09A362CD63BE68C23B07F281A4CC0A98109D2D63C1A9E739B1F0EF9BE1A2692F27018C4912FE5AE4524BD0D975CCF281BCDD5426B6965F8E443FF34B19858DD04F307C4FD73154A5B001914CC1F73DC32B0D0FEB4FB03378DEC99C339AC4DAC0545D605EFE5A26541DB6ED465F22F5CC6998E169CC5D1C73A4D4E39CDBB61DC6D1D005489124226427F629CB128B240987C3810F6D71500627F3000C6FEE034408AB70052BC0590FCFF00C8AE0C6D36F3746E356F7E7FDF1647777DAF8EAE1B0A2AEFAAA57D64AB966E7E5B2EFDD66EF4D29FB950309D6D0FDF56C423610833F44B3FE97508CC3D02B30904366507C7C1326C674D1B79BFA95AD4D58EA0BCE1A7649F839EA97498A2C33AB8645348305508110C2D9B9287B3984A8872558E369B8F7D3AB0CEDF03EB3A9B71B69ADDAD3AD42E740BDB5988ED42B7B9DDF5C7C15D82DCD7D9B7234FC0EBEBAF68A83ECBF39466ADD0D098B5444330580435382C02FF1362200788605BD2608C59F0255A72605A029BA24185690AAB117443534AF20983E1E912E0771C481F8A9FCF80CBD353489C27ECEBAD252B470A56D4CD0BFB6739C7825882DEA7A38CA2DC41818E76A92F84767F20C43F0C1CD2EC2A2F0A939E7C0F047A3A712161F76C7773A98CED34F7824F4BA7642629BB3CCF39E514307A194F925E92F2B020DFB16A3996EE74730721E2ABB29F8120D8CA8506C62FCA8C5E0124EA41C4');
INSERT INTO "games" VALUES(7,1456074443980800011,NULL,'finished',131,NULL,3,'','',2,0,1.76722563001203799248e+09,X'78BB8EB9DA8BD558C972E23010FD158A33072D962C1FE69038072A9C288E244505626689CB9E1ACC5CE6E7A7B5B797E0C024152617A49662C96DE9F57B6FB094D34448922649C23345142184D24E65B71384CC94244C5099A84EADCF0133267979DCF68BBE47D66BACFC03987965659FFA1DFEDC3475B8118064CDE6B9D037CD467ED42F067FDC71D45F06F6A57FC3038F5518873300A869CB62383147B802BBA732D204B8351002688BAF06EFB929F6FB62D70C33927ABF1FA42337A5CE22E624BD23272E67296B4A123EA32453168A0FAE4ABC81B5987A1D0BFA13D4FE6383E10D110D5DD09F0B581445F419B567041655F6DEC15D0C21D222463E0D6F6547B7F5F674D2E43F242DCBC42C9322A48C7E46CA281FCB99CDC1E98C7518602A53C684E4008F9411AE2C234C3F9D11F6F78518627F1031C6FEE0388364AF3148F61A83A4FF0783ECE2D07A3D55530B7AD3C7C7363ABAE77B78745D8CA8B40B97F6952D5CBAF96DBCF4273B02A6BF7018315D6C07B96D3421C135CCD05FFD935DC681A9E7C06484031BCBC1116110F82BD433CADE7A19199A652C862CD807C82FF0FF987F099E880B450364819E2483A9E102C613E1C1CC3096857FE81CEF4DA2F60D6A1B33C6F8222C58206EC89A22A1835615A86DAC19B6C23383AB930627243A28C63C91C188C18AC2992FBE3D8F6D63EB1863C805386A0FA89177F9EBE8183AAA638C57B4C827CBBBC9E2AEA568D88CB7250DC19286A9B6A671FD93A246485035327FA8440A5A46E886EAE81C06B10C623A3F0F9524306F09F3248D31AD83967368F0184B2076AF630262F72B684888B8C114625CC7548CF93590823202A306265C0DE8A9F2FB6F60DB87174CC10F70CF37966A3AEA646B9CF99E1F26C2669A5CE9AFE86857596F01912BBBD53F9AEBFE82C2F4CDB0653DBB29CAD2E8B5AFA8608D2B395DE83CD98DDA4E5D81B0B39DB81624B476B06E24EAF9AAEF50E8EAD9D37F548A73142041F2CFD68E53EAAF23A51851FC22313840095AD2308C5318E724395327FE05E4138CE8');
INSERT INTO "games" VALUES(8,1456074443980800011,1456074569860251648,'lobby',2,1767830431.01304,3,'{"place":{"guild_id":1456074443980800011,"channel_id":1456074569860251648,"guild_name":"Card Club","channel_name":"table","language":"en","owner_id":null,"parent_id":null,"own_thread":false},"setup":{"rule_set":"classic","pace":"daily","house":{"target":null,"hand_size":2,"draw_until_fit":null,"draw_by_choice":null,"reshuffle":null,"action_cards":null,"chaining":null,"eight_value":null,"ace_value":null,"face_value":null,"rounds":1,"draw_up_to":null,"short_deck":null,"jokers":null,"wild_on_wild":null,"runs":null,"plain_finish":null,"must_call":null,"lowest_wins":null,"card_effects":null},"auto_play":"off"},"seats":[{"name":"Alice","user_id":1456074443980800015,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"wins":2,"stage_result":null,"has_moved":false,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"Alice","holiday":null,"days_waited":0}],"opened_at":1767225631.01304,"id":8,"status":"lobby","ending":null,"kind":"table","part_of":0,"closes_at":null,"hinted":false,"sealed_until":0.0,"dealt_at":0.0,"moved_at":0.0,"ended_at":0.0,"checkpoint":null,"log":[],"authors":"","seen_round":0,"recaps":[],"votes":[],"live_asked_at":0.0,"slow_pace":null,"moderators":[],"guests":{"invitation_only":false,"invited":["94601caa"],"barred":[],"arrivals":[],"requests":[],"offer":{"is_challenge":false,"awaited":[{"name":"Bob","user_id":1456074443980800016,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"wins":1,"stage_result":null,"has_moved":false,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"Bob","holiday":null,"days_waited":0}],"setup":{"rule_set":"classic","pace":"daily","house":{"target":null,"hand_size":2,"draw_until_fit":null,"draw_by_choice":null,"reshuffle":null,"action_cards":null,"chaining":null,"eight_value":null,"ace_value":null,"face_value":null,"rounds":1,"draw_up_to":null,"short_deck":null,"jokers":null,"wild_on_wild":null,"runs":null,"plain_finish":null,"must_call":null,"lowest_wins":null,"card_effects":null},"auto_play":"off"},"computers":[]}},"lobby_notes":{"hours_ahead":[],"tell_changes_at":null},"shares_channel":false,"rematch_of":7,"rematch_id":null,"clock":{"alarm":"lapse","alarm_at":1767830431.01304,"turn":null,"waiting_on":null,"deadline":null,"stopped_at":null,"notice_at":null,"told":false,"told_at":0.0,"onlookers":[]},"downtime":0.0}','{"owed":{},"pending":{},"news":[],"sent":[{"recipient":1456074443980800016,"id":1456074574058749954,"says":{"standing":"dfa2aff1","turn":null},"news":{"kind":"rematch","about":1456074443980800015,"name":"Alice","mentions":[]},"open_in":"","open_until":0.0}],"last_number":2,"mentions":[],"summaries":[],"dealer_seat":null,"watched":false,"held_until":null,"table_id":1456074574058749955,"old_table_id":null,"lasting_hand":null,"posted_at":1767225631.01304,"table_after":1767225631.01304,"blocked_since":null,"missing_permissions":[]}',2,0,NULL,NULL);
INSERT INTO "games" VALUES(9,1456074443980800011,NULL,'finished',26,NULL,3,'','',2,0,1.76722563101304197311e+09,X'78BB8EB9DA8BD5984D739B301086FF0AE3B3A7B3121282DE5272E0DAE9113C9ED8C1FD080399827BE99FEFEA0B84C060A7EDD4CD21C62B0C6859EDFB3E9A9572C278048231162631C4004088A7ECFA042E18F058B024E1C2D3FA147B469056E7C354F46D67BD47E59FE9997726FBC43EE1EBBE6BFA15819DACDB3F9772A5E9C8B7E645F51F538EF2CDE073C9CFFE82E7BA1FC71AC0AEA965B1AF98332E81E35335D8045C3518C2D6364C0DE7B92F4FA7F2D8CD3B92E6749AB5230F95CCA2EB492625C7DFEE52720249BC258473DD8A5B2BFFEBAE45E9F520E84FA8FDE7CE6D6F8ED19082FE5CE24D9D88AC515D23FAA672B1E15AEC43303246360DD7BAA30FCD613969D17AD2C8A2B573DFEE4AC2CC55FF68C6602D633A03D7E60BBB50532D674CFC4E9911205B023CE9CB0CEEB2CC6C1A96D3E6D96611094A79149277404260DA4527FFDC454F1ECB31D5DE181D99ECE9E0BAE9A6974C37BD64BAC9FF61BAFDD69DE79B78A37562B3DB8D05C55CDF2A8A5DF68E08115F61F494B5C298F3C712630B7BD018BBE25C9131B123E6B6931ECE957D450CF283C0656E189103F5C981587280397218B183DEDD519B3F062322E758B8C7A9DDD909330F33DA57FC6BF1BF0719E41AC888B240EDF63C64C1C72CA069C01F03F1E8A1078A26E523FC00173F984D499FA33E3282909CA8B9EEB6B92967738873DBF980020828989DA2268825EC93C413EAE0097DCF8B3AC45084436C0A331C430287220F6A68510B0C89B4A863FCB5C88A3AC153D5369A411D495688020D7AD65A7DF5D0A7FAFA038D71FBE2BAE516EB6BAF5DA17139BAB5AA37F4D778692B7D907CA7C62155CD013B41AD1FF5A7B4A5DFB11F7E51C6569EDD9555A5D0EAB3D327D7A14BF657EB4BEF0EC3F497E15E98D3C674140594B7335A5BCAC63DA1351ADF826BE0B09AEE5A4BA836E61E0E40D99BC86D468C461C37337E13D5FD02065488D1');
INSERT INTO "games" VALUES(10,1456074443980800011,1456074582455746560,'playing',6,1.76722565301504397392e+09,3,'{"place":{"guild_id":1456074443980800011,"channel_id":1456074582455746560,"guild_name":"Card Club","channel_name":"table","language":"en","owner_id":null,"parent_id":null,"own_thread":false},"setup":{"rule_set":"classic","pace":"daily","house":{"target":null,"hand_size":2,"draw_until_fit":null,"draw_by_choice":null,"reshuffle":null,"action_cards":null,"chaining":null,"eight_value":null,"ace_value":null,"face_value":null,"rounds":1,"draw_up_to":null,"short_deck":null,"jokers":null,"wild_on_wild":null,"runs":null,"plain_finish":null,"must_call":null,"lowest_wins":null,"card_effects":null},"auto_play":"off"},"seats":[{"name":"Carol","user_id":1456074443980800017,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"Carol","holiday":null,"days_waited":0},{"name":"Dave","user_id":1456074443980800018,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"Dave","holiday":null,"days_waited":0}],"opened_at":1767225633.015044,"id":10,"status":"playing","ending":null,"kind":"table","part_of":0,"closes_at":null,"hinted":false,"sealed_until":0.0,"dealt_at":1767225633.015044,"moved_at":0.0,"ended_at":0.0,"checkpoint":{"rules":{"hand_size":2,"two_player_hand_size":2,"target":null,"rounds":1,"draw_until_fit":true,"draw_by_choice":false,"reshuffle":false,"action_cards":"none","chaining":"none","doubled":false,"eight_value":50,"ace_value":1,"face_value":10,"card_effects":[["8","wild"]],"short_deck":false,"jokers":false,"draw_up_to":1,"wild_on_wild":true,"runs":false,"plain_finish":false,"must_call":false,"lowest_wins":false,"countdown":false},"seed":"seed11","target":0,"totals":[0,0],"dealer":1,"round_number":1,"step":0,"left_in_hand":[0,0]},"log":[],"authors":"","seen_round":1,"recaps":[],"votes":[],"live_asked_at":0.0,"slow_pace":null,"moderators":[],"guests":{"invitation_only":false,"invited":[],"barred":[],"arrivals":["6d34c600"],"requests":[],"offer":null},"lobby_notes":{"hours_ahead":[],"tell_changes_at":null},"shares_channel":false,"rematch_of":null,"rematch_id":null,"clock":{"alarm":"remind","alarm_at":1767290433.015044,"turn":[1,0],"waiting_on":1456074443980800017,"deadline":1767312033.015044,"stopped_at":null,"notice_at":1767225653.015044,"told":false,"told_at":0.0,"onlookers":[]},"downtime":0.0}','{"owed":{},"pending":{},"news":[],"sent":[{"recipient":1456074443980800017,"id":1456074582455746569,"says":{"standing":"","turn":"(1, 0) daily"},"news":null,"open_in":"","open_until":0.0},{"recipient":1456074443980800018,"id":1456074582455746571,"says":{"standing":"","turn":""},"news":null,"open_in":"","open_until":0.0}],"last_number":5,"mentions":[],"summaries":[],"dealer_seat":0,"watched":true,"held_until":null,"table_id":1456074582455746573,"old_table_id":null,"lasting_hand":null,"posted_at":1767225633.015044,"table_after":1767225633.015044,"blocked_since":null,"missing_permissions":[]}',0,0,NULL,NULL);
INSERT INTO "games" VALUES(11,1456074443980800011,NULL,'finished',19,NULL,3,'','',2,0,1.76722563301504397392e+09,X'78BB8EB9DA8BD5984B7382301080FF4AC7B3D3D98484E0B1A3276F4E8FD6717C601F32D2A9D84BFF7C77490221A0886D47EB853161202CBBDF7EA1B19533214350428860104104008C799D5D9F20232EA45422946AE0F5FA2132E36E981C96F5A66FC9DAA1F3D7EE17425504086CBFEF010D04BD3109607685EFF32C2DEA03B996CDD731D59D1E794BB7398D4C72D27BC275D1B1B8E06157CC6346204375932CF2E78005B15A24A534600DE11082AE7C347CCE79BCD9C4ABACD94FD2CDA6514E1E128AA26B28B50494973BCB943129FB8C03D760DE9B9E7186C3E4DDBB6CEF0B348143E6C2CED10E6AEFEB186FEA8C508AEA1CD1EF8A4A0F2BB318828A26D9309CEB4A586369723A6CEA27610339E83308A0081B5C236CD016361B86D361F3A450858A731906C13DE616086124F1FA96585F98638DF549C722EB93ED56C98F59253F6695EC7F58A54FA3E9B417F534FA7AB3599591E6FA1692E6AFCB55E643533FB286A639BF4A4D9BDB25366DD1B9DC34632B8C6D4692E2EE687325A603E3678931F862CCAC18438B184F8A2F044691C7F6CB405593E9E7F9313BC78FD5A367C8AA62C8E01AB2AA1AB26A3764401D9E8C9E7664CA62D4A8C7010E8D714AE029FA8387B5E55C2653B49E5D833B27AF9F6856FBADAB5B7B7C7F732D12A6316A7AE521FA33E1EE53EBA4C89AA69AA44BACB49D5EEA1799CC0702E72557213A3B8B932477F3670744EDD64E00B32A73731EAFFF94F7C298A6A662F31D4977C9DFC704C69AEE73D6C5F7C1917D4D8553AEEF8B6CC8A38BD4BF01F6958D40C37CA76DC137D17BFD3E');
INSERT INTO "games" VALUES(12,1456074443980800011,NULL,'playing',2,1767315600.0,3,'{"place":{"guild_id":1456074443980800011,"channel_id":1456074582455746579,"guild_name":"Card Club","channel_name":"table","language":"en","owner_id":1456074443980800017,"parent_id":null,"own_thread":false},"setup":{"rule_set":"classic","pace":"daily","house":{"target":null,"hand_size":null,"draw_until_fit":null,"draw_by_choice":null,"reshuffle":null,"action_cards":null,"chaining":null,"eight_value":null,"ace_value":null,"face_value":null,"rounds":2,"draw_up_to":null,"short_deck":null,"jokers":null,"wild_on_wild":null,"runs":null,"plain_finish":null,"must_call":null,"lowest_wins":null,"card_effects":null},"auto_play":"off"},"seats":[{"name":"Carol","user_id":1456074443980800017,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":true,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"Carol","holiday":null,"days_waited":0},{"name":"Pip","user_id":null,"level":"normal","late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"","holiday":null,"days_waited":0}],"opened_at":1767225634.016046,"id":12,"status":"playing","ending":null,"kind":"daily","part_of":20454,"closes_at":1767315600.0,"hinted":false,"sealed_until":1767312000.0,"dealt_at":1767225634.016046,"moved_at":0.0,"ended_at":0.0,"checkpoint":{"rules":{"hand_size":5,"two_player_hand_size":5,"target":null,"rounds":2,"draw_until_fit":true,"draw_by_choice":false,"reshuffle":false,"action_cards":"none","chaining":"none","doubled":false,"eight_value":50,"ace_value":1,"face_value":10,"card_effects":[["8","wild"]],"short_deck":false,"jokers":false,"draw_up_to":1,"wild_on_wild":true,"runs":false,"plain_finish":false,"must_call":false,"lowest_wins":false,"countdown":false},"seed":"seed13","target":0,"totals":[0,0],"dealer":0,"round_number":1,"step":0,"left_in_hand":[0,0]},"log":["JS"],"authors":"c","seen_round":0,"recaps":[],"votes":[],"live_asked_at":0.0,"slow_pace":null,"moderators":[],"guests":{"invitation_only":false,"invited":[],"barred":[],"arrivals":[],"requests":[],"offer":null},"lobby_notes":{"hours_ahead":[],"tell_changes_at":null},"shares_channel":false,"rematch_of":null,"rematch_id":null,"clock":{"alarm":"abandon","alarm_at":1767315600.0,"turn":[1,1],"waiting_on":1456074443980800017,"deadline":null,"stopped_at":null,"notice_at":null,"told":false,"told_at":0.0,"onlookers":[]},"downtime":0.0}','{"owed":{},"pending":{},"news":[],"sent":[],"last_number":0,"mentions":[],"summaries":[],"dealer_seat":null,"watched":false,"held_until":null,"table_id":null,"old_table_id":null,"lasting_hand":null,"posted_at":0.0,"table_after":0.0,"blocked_since":null,"missing_permissions":[]}',2,1,NULL,NULL);
INSERT INTO "games" VALUES(13,1456074443980800011,1456074582455746579,'playing',6,1.76722565401604700089e+09,3,'{"place":{"guild_id":1456074443980800011,"channel_id":1456074582455746579,"guild_name":"Card Club","channel_name":"table","language":"en","owner_id":null,"parent_id":1456074582455746560,"own_thread":true},"setup":{"rule_set":"classic","pace":"daily","house":{"target":null,"hand_size":2,"draw_until_fit":null,"draw_by_choice":null,"reshuffle":null,"action_cards":null,"chaining":null,"eight_value":null,"ace_value":null,"face_value":null,"rounds":1,"draw_up_to":null,"short_deck":null,"jokers":null,"wild_on_wild":null,"runs":null,"plain_finish":null,"must_call":null,"lowest_wins":null,"card_effects":null},"auto_play":"off"},"seats":[{"name":"Alice","user_id":1456074443980800015,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"Alice","holiday":null,"days_waited":0},{"name":"Carol","user_id":1456074443980800017,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"Carol","holiday":null,"days_waited":0}],"opened_at":1767225634.016047,"id":13,"status":"playing","ending":null,"kind":"table","part_of":0,"closes_at":null,"hinted":false,"sealed_until":0.0,"dealt_at":1767225634.016047,"moved_at":0.0,"ended_at":0.0,"checkpoint":{"rules":{"hand_size":2,"two_player_hand_size":2,"target":null,"rounds":1,"draw_until_fit":true,"draw_by_choice":false,"reshuffle":false,"action_cards":"none","chaining":"none","doubled":false,"eight_value":50,"ace_value":1,"face_value":10,"card_effects":[["8","wild"]],"short_deck":false,"jokers":false,"draw_up_to":1,"wild_on_wild":true,"runs":false,"plain_finish":false,"must_call":false,"lowest_wins":false,"countdown":false},"seed":"seed14","target":0,"totals":[0,0],"dealer":1,"round_number":1,"step":0,"left_in_hand":[0,0]},"log":[],"authors":"","seen_round":1,"recaps":[],"votes":[],"live_asked_at":0.0,"slow_pace":null,"moderators":[],"guests":{"invitation_only":false,"invited":[],"barred":[],"arrivals":["17c52b7c"],"requests":[],"offer":null},"lobby_notes":{"hours_ahead":[],"tell_changes_at":null},"shares_channel":false,"rematch_of":null,"rematch_id":null,"clock":{"alarm":"remind","alarm_at":1767290434.016047,"turn":[1,0],"waiting_on":1456074443980800015,"deadline":1767312034.016047,"stopped_at":null,"notice_at":1767225654.016047,"told":false,"told_at":0.0,"onlookers":[]},"downtime":0.0}','{"owed":{},"pending":{},"news":[],"sent":[{"recipient":1456074443980800015,"id":1456074586654244875,"says":{"standing":"","turn":"(1, 0) daily"},"news":null,"open_in":"","open_until":0.0},{"recipient":1456074443980800017,"id":1456074586654244877,"says":{"standing":"","turn":""},"news":null,"open_in":"","open_until":0.0}],"last_number":5,"mentions":[],"summaries":[],"dealer_seat":0,"watched":true,"held_until":null,"table_id":1456074586654244879,"old_table_id":null,"lasting_hand":null,"posted_at":1767225634.016047,"table_after":1767225634.016047,"blocked_since":null,"missing_permissions":[]}',0,0,NULL,NULL);
INSERT INTO "games" VALUES(14,NULL,NULL,'finished',17,NULL,3,'','',2,1,1.76722563501704692841e+09,X'78BB8EB9DA8BD5984D739B301086FF0AE373A7230984F0D1750F9EC9D147DBE3491C9C3661A053702FFDF37D571F2004294EED4CDC8B8556B2102BE9DD67756E284F64CA549224F13C6319632C669705F7C1803CFD98583FA2923716E8B99BE18F7D53B56700DAD5EC1F733A5BC6F25CBD68C5B11B909606F3A2B21DF054B6ED5875E8A40984ED1E3961D31FEE8B0E0C704E608298759F86EFDCE7C7637E68C619A43A1E4701E44BF5D06390B1F5BF8C4AFC699E45283A36BB4A7D8F307F6A7C25F3988262F7638EF77916DA9C667398604BE70AC7AE35B11E0399EF7F470CBAB28BECA8D6470E702E73129B72D2A48702B453A91242A6B1FCCCB86289B2A897BC91F5EAAAA8AE8A7AC37979E8376CF45070D8388D86E2353414AFA121FF3FD030949BCD6696CD8CB6CD76BBBE08DAF19D0ABAEDEB09270F55D17CB25145DBBF2F8B6E5777BAE8CE9A2F8CD676806F1B220D3F5469AEA582CB7FA35BEEE8964DD0EDA2BD79B09C8BFC7DD9D5447B7B20FD3E4BBFCFC27B36970AE65EE26E35E065A265F38B2260667E0E338B7574B78EC42A4A56915A45E9D700A263DEA368E65374CCFB186DEB7FE5681170B4D896314CE4A46D990444ADB6A58449A02945278952A12ED7DB321BF2F89CC659D2389C0503E12D9CC3B6A0C6700AF82BA739C0D578A239C0DD7892B0E90B2087F49A782BA0593902F8C5F75FC0BFFAC567C21AFB736F48C84676A3CB7AF9DE2D2BF844B19F96DA5241513D40494A33D5DF84623F21A8DF34CC51EF262F0A9D403C79423B9D5A90403B16BBB964C354BA77C1A79555249D36BD3D13A97312FE5BCD4936638981B5C939CBA45049CCD3F9EEEA89CB1FFED82E88');
INSERT INTO "games" VALUES(15,NULL,NULL,'playing',6,1.76981763501704692841e+09,3,'{"place":{"guild_id":null,"channel_id":1456074443980800030,"guild_name":"","channel_name":"","language":"en","owner_id":1456074443980800016,"parent_id":null,"own_thread":false},"setup":{"rule_set":"classic","pace":"daily","house":{"target":null,"hand_size":null,"draw_until_fit":null,"draw_by_choice":null,"reshuffle":null,"action_cards":null,"chaining":null,"eight_value":null,"ace_value":null,"face_value":null,"rounds":null,"draw_up_to":null,"short_deck":null,"jokers":null,"wild_on_wild":null,"runs":null,"plain_finish":null,"must_call":null,"lowest_wins":null,"card_effects":null},"auto_play":"forced"},"seats":[{"name":"Bob","user_id":1456074443980800016,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":true,"dealt":true,"sat_out":false,"removed":false,"moderated":false,"own_choices":1,"missed_choices":0,"username":"Bob","holiday":null,"days_waited":0},{"name":"Pip","user_id":null,"level":"normal","late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"","holiday":null,"days_waited":0}],"opened_at":1767225635.017047,"id":15,"status":"playing","ending":null,"kind":"solo","part_of":0,"closes_at":null,"hinted":false,"sealed_until":0.0,"dealt_at":1767225635.017047,"moved_at":1767225635.017047,"ended_at":0.0,"checkpoint":{"rules":{"hand_size":5,"two_player_hand_size":5,"target":null,"rounds":null,"draw_until_fit":true,"draw_by_choice":false,"reshuffle":false,"action_cards":"none","chaining":"none","doubled":false,"eight_value":50,"ace_value":1,"face_value":10,"card_effects":[["8","wild"]],"short_deck":false,"jokers":false,"draw_up_to":1,"wild_on_wild":true,"runs":false,"plain_finish":false,"must_call":false,"lowest_wins":false,"countdown":false},"seed":"seed16","target":100,"totals":[0,0],"dealer":0,"round_number":1,"step":0,"left_in_hand":[0,0]},"log":["6C","5C","AC"],"authors":"cpc","seen_round":1,"recaps":[],"votes":[],"live_asked_at":0.0,"slow_pace":null,"moderators":[],"guests":{"invitation_only":false,"invited":[],"barred":[],"arrivals":[],"requests":[],"offer":null},"lobby_notes":{"hours_ahead":[],"tell_changes_at":null},"shares_channel":false,"rematch_of":null,"rematch_id":null,"clock":{"alarm":"abandon","alarm_at":1769817635.017047,"turn":[1,3],"waiting_on":1456074443980800016,"deadline":null,"stopped_at":null,"notice_at":null,"told":false,"told_at":0.0,"onlookers":[]},"downtime":0.0}','{"owed":{},"pending":{},"news":[],"sent":[],"last_number":0,"mentions":[],"summaries":[],"dealer_seat":null,"watched":false,"held_until":null,"table_id":null,"old_table_id":null,"lasting_hand":[1456074443980800030,1456074590852743189],"posted_at":0.0,"table_after":0.0,"blocked_since":null,"missing_permissions":[]}',2,1,NULL,NULL);
INSERT INTO "games" VALUES(16,NULL,NULL,'playing',5,1.76981763501704692841e+09,3,'{"place":{"guild_id":null,"channel_id":1456074448179298320,"guild_name":"","channel_name":"","language":"en","owner_id":1456074443980800015,"parent_id":null,"own_thread":false},"setup":{"rule_set":"classic","pace":"daily","house":{"target":null,"hand_size":null,"draw_until_fit":null,"draw_by_choice":null,"reshuffle":null,"action_cards":null,"chaining":null,"eight_value":null,"ace_value":null,"face_value":null,"rounds":null,"draw_up_to":null,"short_deck":null,"jokers":null,"wild_on_wild":null,"runs":null,"plain_finish":null,"must_call":null,"lowest_wins":null,"card_effects":null},"auto_play":"forced"},"seats":[{"name":"Alice","user_id":1456074443980800015,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":true,"dealt":true,"sat_out":false,"removed":false,"moderated":false,"own_choices":1,"missed_choices":0,"username":"Alice","holiday":null,"days_waited":0},{"name":"Pip","user_id":null,"level":"normal","late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"","holiday":null,"days_waited":0}],"opened_at":1767225635.017047,"id":16,"status":"playing","ending":null,"kind":"solo","part_of":0,"closes_at":null,"hinted":false,"sealed_until":0.0,"dealt_at":1767225635.017047,"moved_at":1767225635.017047,"ended_at":0.0,"checkpoint":{"rules":{"hand_size":5,"two_player_hand_size":5,"target":null,"rounds":null,"draw_until_fit":true,"draw_by_choice":false,"reshuffle":false,"action_cards":"none","chaining":"none","doubled":false,"eight_value":50,"ace_value":1,"face_value":10,"card_effects":[["8","wild"]],"short_deck":false,"jokers":false,"draw_up_to":1,"wild_on_wild":true,"runs":false,"plain_finish":false,"must_call":false,"lowest_wins":false,"countdown":false},"seed":"seed17","target":100,"totals":[0,0],"dealer":1,"round_number":1,"step":0,"left_in_hand":[0,0]},"log":["7S","draw","5S"],"authors":"pcc","seen_round":1,"recaps":[],"votes":[],"live_asked_at":0.0,"slow_pace":null,"moderators":[],"guests":{"invitation_only":false,"invited":[],"barred":[],"arrivals":[],"requests":[],"offer":null},"lobby_notes":{"hours_ahead":[],"tell_changes_at":null},"shares_channel":false,"rematch_of":null,"rematch_id":null,"clock":{"alarm":"abandon","alarm_at":1769817635.017047,"turn":[1,2],"waiting_on":1456074443980800015,"deadline":null,"stopped_at":null,"notice_at":null,"told":false,"told_at":0.0,"onlookers":[]},"downtime":0.0}','{"owed":{},"pending":{},"news":[],"sent":[],"last_number":0,"mentions":[],"summaries":[],"dealer_seat":null,"watched":false,"held_until":null,"table_id":null,"old_table_id":null,"lasting_hand":[1456074448179298320,1456074590852743194],"posted_at":0.0,"table_after":0.0,"blocked_since":null,"missing_permissions":[]}',2,1,NULL,NULL);
INSERT INTO "games" VALUES(17,1456074443980800011,NULL,'finished',71,NULL,3,'','',2,1,1.76722563501704692841e+09,X'78BB8EB9DA8BED98CB6EDB3010457FC5F0BA28288A14E565EA2C8C646574190746ECC8691B41326AB99BFE7CEFF021F121DB09D2000552C088A821235223F2CE99190DE59990055342887C56B29231966551644F068828D6CFA11993797DDCA441FF0997C3D9C89F3EBEF80F022741A0D7F9FDBA6BFB33026DEBD68F159D3D63F9D13E6B45B21B94BE15D645D7FE81C7A6EFC7AE808E9A40D9EFA1230EC5F6A11EC001E7082688DDF06A78CF75B5DB55DB6E9C51DADD6E1450BEB49B8051C6B6C0DBA8C55FE68B0846C76E77737800061C3B5FE93CE6A0D8FE58613ECF42FBD36C0E4C9B497306712E7B1B0B20C938E01D39E92FFBC83ED53AC911D0DBBCC42E39E9A28722F65385E25C16B9FCCC32C584B22CA85E09834E317A18E44C481100214D9567D8B45A83CF82A119CA198B09315DAD478C69A7479069E70726CA5885EEEEA6E5D448DEF4FE3ED446FB7C278E6E537B7A9AC562695ED988A51D1FAAA5DBEB835CBA13E8EBA5B56DE1DB8E00C50F621A87E992E527A198E72FA2E2822758CCF3808B753140F5A5095DA9C8879286C566D9D733AC61E9B5755544D718DCE8BEAA600DA6CEB0BC0EC97B4BD4BDD77FE967417CEF6E866B3FC69ADC60FF1FF42FE2777691DFAF1613B998A8C544D75C0294D77E3AC3F2FA0BC45FE42CCD8B12EC9E5FAF1A318BB89EAF1AC9602BD029B388F0A993A8FF963A738CBA9DA32160B9A186842563D42AD2D4402AD838759618C61768CC6059A251D084821A34A12E44B92C4243760B1A6C0CEF0FBEE361EEA3E634759401652A701BF3DD06ED0D7220DC5FF65B51A66950412E945F578DC2DB4FAEA811274BF09BE2B02DA9334F7DA3C885823AC98502DE55231E54E441499DB48A1B6ACCD20F54D22AB0CBD1A265E862DA096F86195AFDFD17F8FDF0EC43FD014AB136B46AD1CBC44D7D6ADE2DADFB447046DFD8625BDD6EA0E98D59EA6FC2E59F8875DF3470D3E8AEAA6B9D013E794591CBB921C54F07CBFF5CB6686E86B9E0D3D6C6069DF7BE3E953C5414823F5452F90760B2AABE');
INSERT INTO "games" VALUES(18,NULL,NULL,'playing',5,1767315600.0,3,'{"place":{"guild_id":null,"channel_id":1456074448179298320,"guild_name":"","channel_name":"","language":"en","owner_id":1456074443980800015,"parent_id":null,"own_thread":false},"setup":{"rule_set":"classic","pace":"daily","house":{"target":null,"hand_size":null,"draw_until_fit":null,"draw_by_choice":null,"reshuffle":null,"action_cards":null,"chaining":null,"eight_value":null,"ace_value":null,"face_value":null,"rounds":2,"draw_up_to":null,"short_deck":null,"jokers":null,"wild_on_wild":null,"runs":null,"plain_finish":null,"must_call":null,"lowest_wins":null,"card_effects":null},"auto_play":"off"},"seats":[{"name":"Alice","user_id":1456074443980800015,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":true,"dealt":true,"sat_out":false,"removed":false,"moderated":false,"own_choices":1,"missed_choices":0,"username":"Alice","holiday":null,"days_waited":0},{"name":"Pip","user_id":null,"level":"normal","late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"","holiday":null,"days_waited":0}],"opened_at":1767225635.017047,"id":18,"status":"playing","ending":null,"kind":"daily","part_of":20454,"closes_at":1767315600.0,"hinted":false,"sealed_until":1767312000.0,"dealt_at":1767225635.017047,"moved_at":1767225635.017047,"ended_at":0.0,"checkpoint":{"rules":{"hand_size":5,"two_player_hand_size":5,"target":null,"rounds":2,"draw_until_fit":true,"draw_by_choice":false,"reshuffle":false,"action_cards":"none","chaining":"none","doubled":false,"eight_value":50,"ace_value":1,"face_value":10,"card_effects":[["8","wild"]],"short_deck":false,"jokers":false,"draw_up_to":1,"wild_on_wild":true,"runs":false,"plain_finish":false,"must_call":false,"lowest_wins":false,"countdown":false},"seed":"seed13","target":0,"totals":[0,0],"dealer":0,"round_number":1,"step":0,"left_in_hand":[0,0]},"log":["JS","8S=C","draw","8H=S"],"authors":"cpcc","seen_round":0,"recaps":[],"votes":[],"live_asked_at":0.0,"slow_pace":null,"moderators":[],"guests":{"invitation_only":false,"invited":[],"barred":[],"arrivals":[],"requests":[],"offer":null},"lobby_notes":{"hours_ahead":[],"tell_changes_at":null},"shares_channel":false,"rematch_of":null,"rematch_id":null,"clock":{"alarm":"abandon","alarm_at":1767315600.0,"turn":[1,3],"waiting_on":1456074443980800015,"deadline":null,"stopped_at":null,"notice_at":null,"told":false,"told_at":0.0,"onlookers":[]},"downtime":0.0}','{"owed":{},"pending":{},"news":[],"sent":[],"last_number":0,"mentions":[],"summaries":[],"dealer_seat":null,"watched":false,"held_until":null,"table_id":null,"old_table_id":null,"lasting_hand":[1456074448179298320,1456074590852743279],"posted_at":0.0,"table_after":0.0,"blocked_since":null,"missing_permissions":[]}',2,1,NULL,NULL);
INSERT INTO "games" VALUES(19,1456074443980800011,1456074595051241472,'playing',8,1.76729043601804709435e+09,3,'{"place":{"guild_id":1456074443980800011,"channel_id":1456074595051241472,"guild_name":"Card Club","channel_name":"table","language":"en","owner_id":null,"parent_id":null,"own_thread":false},"setup":{"rule_set":"classic","pace":"daily","house":{"target":null,"hand_size":2,"draw_until_fit":null,"draw_by_choice":null,"reshuffle":null,"action_cards":null,"chaining":null,"eight_value":null,"ace_value":null,"face_value":null,"rounds":3,"draw_up_to":null,"short_deck":null,"jokers":null,"wild_on_wild":null,"runs":null,"plain_finish":null,"must_call":null,"lowest_wins":null,"card_effects":null},"auto_play":"off"},"seats":[{"name":"Alice","user_id":1456074443980800015,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"Alice","holiday":null,"days_waited":0},{"name":"Carol","user_id":1456074443980800017,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"Carol","holiday":null,"days_waited":0}],"opened_at":1767225636.018047,"id":19,"status":"playing","ending":null,"kind":"table","part_of":0,"closes_at":null,"hinted":false,"sealed_until":0.0,"dealt_at":1767225636.018047,"moved_at":0.0,"ended_at":0.0,"checkpoint":{"rules":{"hand_size":2,"two_player_hand_size":2,"target":null,"rounds":3,"draw_until_fit":true,"draw_by_choice":false,"reshuffle":false,"action_cards":"none","chaining":"none","doubled":false,"eight_value":50,"ace_value":1,"face_value":10,"card_effects":[["8","wild"]],"short_deck":false,"jokers":false,"draw_up_to":1,"wild_on_wild":true,"runs":false,"plain_finish":false,"must_call":false,"lowest_wins":false,"countdown":false},"seed":"seed18","target":0,"totals":[0,0],"dealer":0,"round_number":1,"step":0,"left_in_hand":[0,0]},"log":[],"authors":"","seen_round":1,"recaps":[],"votes":[],"live_asked_at":0.0,"slow_pace":null,"moderators":[],"guests":{"invitation_only":false,"invited":[],"barred":[],"arrivals":["a6b04e94","5b424890"],"requests":[{"id":1456074443980800016,"name":"Bob","username":"Bob"}],"offer":null},"lobby_notes":{"hours_ahead":[],"tell_changes_at":null},"shares_channel":false,"rematch_of":null,"rematch_id":null,"clock":{"alarm":"remind","alarm_at":1767290436.018047,"turn":[1,0],"waiting_on":1456074443980800017,"deadline":1767312036.018047,"stopped_at":null,"notice_at":null,"told":true,"told_at":1767225636.018047,"onlookers":[0]},"downtime":0.0}','{"owed":{},"pending":{},"news":[],"sent":[{"recipient":1456074443980800015,"id":1456074595051241481,"says":{"standing":"","turn":""},"news":null,"open_in":"","open_until":0.0},{"recipient":1456074443980800017,"id":1456074595051241483,"says":{"standing":"","turn":"(1, 0) daily"},"news":null,"open_in":"","open_until":0.0},{"recipient":1456074443980800015,"id":1456074595051241490,"says":{"standing":"dfa2aff1","turn":null},"news":{"kind":"asked_to_join","about":1456074443980800016,"name":"Bob","mentions":[]},"open_in":"","open_until":0.0},{"recipient":1456074443980800017,"id":1456074595051241491,"says":{"standing":"dfa2aff1","turn":null},"news":{"kind":"asked_to_join","about":1456074443980800016,"name":"Bob","mentions":[]},"open_in":"","open_until":0.0}],"last_number":8,"mentions":[],"summaries":[],"dealer_seat":0,"watched":true,"held_until":null,"table_id":1456074595051241485,"old_table_id":null,"lasting_hand":null,"posted_at":1767225636.018047,"table_after":1767225636.018047,"blocked_since":null,"missing_permissions":[]}',2,0,NULL,NULL);
INSERT INTO "games" VALUES(20,1456074443980800011,1456074595051241493,'lobby',4,1.76729043601804709435e+09,3,'{"place":{"guild_id":1456074443980800011,"channel_id":1456074595051241493,"guild_name":"Card Club","channel_name":"table","language":"en","owner_id":null,"parent_id":null,"own_thread":false},"setup":{"rule_set":"classic","pace":"daily","house":{"target":null,"hand_size":2,"draw_until_fit":null,"draw_by_choice":null,"reshuffle":null,"action_cards":null,"chaining":null,"eight_value":null,"ace_value":null,"face_value":null,"rounds":1,"draw_up_to":null,"short_deck":null,"jokers":null,"wild_on_wild":null,"runs":null,"plain_finish":null,"must_call":null,"lowest_wins":null,"card_effects":null},"auto_play":"off"},"seats":[{"name":"Dave","user_id":1456074443980800018,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"Dave","holiday":null,"days_waited":0}],"opened_at":1767225636.018047,"id":20,"status":"lobby","ending":null,"kind":"table","part_of":0,"closes_at":null,"hinted":false,"sealed_until":0.0,"dealt_at":0.0,"moved_at":0.0,"ended_at":0.0,"checkpoint":null,"log":[],"authors":"","seen_round":0,"recaps":[],"votes":[],"live_asked_at":0.0,"slow_pace":null,"moderators":[],"guests":{"invitation_only":false,"invited":["5b424890"],"barred":[],"arrivals":[],"requests":[],"offer":null},"lobby_notes":{"hours_ahead":[],"tell_changes_at":null},"shares_channel":false,"rematch_of":null,"rematch_id":null,"clock":{"alarm":"tell_host","alarm_at":1767290436.018047,"turn":null,"waiting_on":null,"deadline":1767312036.018047,"stopped_at":null,"notice_at":null,"told":false,"told_at":0.0,"onlookers":[]},"downtime":0.0}','{"owed":{},"pending":{},"news":[],"sent":[],"last_number":3,"mentions":[],"summaries":[],"dealer_seat":null,"watched":true,"held_until":null,"table_id":1456074595051241495,"old_table_id":null,"lasting_hand":null,"posted_at":1767225636.018047,"table_after":1767225636.018047,"blocked_since":null,"missing_permissions":[]}',2,0,NULL,NULL);
INSERT INTO "games" VALUES(21,1456074443980800011,1456074595051241498,'lobby',4,1.76722569601804709435e+09,3,'{"place":{"guild_id":1456074443980800011,"channel_id":1456074595051241498,"guild_name":"Card Club","channel_name":"table","language":"en","owner_id":null,"parent_id":null,"own_thread":false},"setup":{"rule_set":"classic","pace":"daily","house":{"target":null,"hand_size":2,"draw_until_fit":null,"draw_by_choice":null,"reshuffle":null,"action_cards":null,"chaining":null,"eight_value":null,"ace_value":null,"face_value":null,"rounds":1,"draw_up_to":null,"short_deck":null,"jokers":null,"wild_on_wild":null,"runs":null,"plain_finish":null,"must_call":null,"lowest_wins":null,"card_effects":null},"auto_play":"off"},"seats":[{"name":"Bob","user_id":1456074443980800016,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"Bob","holiday":null,"days_waited":0},{"name":"Dave","user_id":1456074443980800018,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"Dave","holiday":null,"days_waited":0}],"opened_at":1767225636.018047,"id":21,"status":"lobby","ending":null,"kind":"table","part_of":0,"closes_at":null,"hinted":false,"sealed_until":0.0,"dealt_at":0.0,"moved_at":0.0,"ended_at":0.0,"checkpoint":null,"log":[],"authors":"","seen_round":0,"recaps":[],"votes":[],"live_asked_at":0.0,"slow_pace":null,"moderators":[],"guests":{"invitation_only":false,"invited":[],"barred":[],"arrivals":["8ac2d363"],"requests":[],"offer":null},"lobby_notes":{"hours_ahead":[0,null],"tell_changes_at":null},"shares_channel":false,"rematch_of":null,"rematch_id":null,"clock":{"alarm":"tell_host","alarm_at":1767225696.018047,"turn":null,"waiting_on":null,"deadline":1767312036.018047,"stopped_at":null,"notice_at":null,"told":false,"told_at":0.0,"onlookers":[]},"downtime":0.0}','{"owed":{},"pending":{},"news":[],"sent":[],"last_number":2,"mentions":[],"summaries":[],"dealer_seat":null,"watched":true,"held_until":null,"table_id":1456074595051241501,"old_table_id":null,"lasting_hand":null,"posted_at":1767225636.018047,"table_after":1767225636.018047,"blocked_since":null,"missing_permissions":[]}',2,0,NULL,NULL);
INSERT INTO "games" VALUES(22,1456074443980800011,1456074595051241504,'playing',14,1.76729043601804709435e+09,3,'{"place":{"guild_id":1456074443980800011,"channel_id":1456074595051241504,"guild_name":"Card Club","channel_name":"table","language":"en","owner_id":null,"parent_id":null,"own_thread":false},"setup":{"rule_set":"classic","pace":"daily","house":{"target":null,"hand_size":2,"draw_until_fit":null,"draw_by_choice":null,"reshuffle":null,"action_cards":null,"chaining":null,"eight_value":null,"ace_value":null,"face_value":null,"rounds":1,"draw_up_to":null,"short_deck":null,"jokers":null,"wild_on_wild":null,"runs":null,"plain_finish":null,"must_call":null,"lowest_wins":null,"card_effects":null},"auto_play":"off"},"seats":[{"name":"Bob","user_id":1456074443980800016,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"Bob","holiday":{"began_at":1767225636.018047,"until":1767398436.018047,"waits_until":null},"days_waited":0},{"name":"Carol","user_id":1456074443980800017,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"Carol","holiday":null,"days_waited":0},{"name":"Dave","user_id":1456074443980800018,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"Dave","holiday":null,"days_waited":0}],"opened_at":1767225636.018047,"id":22,"status":"playing","ending":null,"kind":"table","part_of":0,"closes_at":null,"hinted":false,"sealed_until":0.0,"dealt_at":1767225636.018047,"moved_at":0.0,"ended_at":0.0,"checkpoint":{"rules":{"hand_size":2,"two_player_hand_size":2,"target":null,"rounds":1,"draw_until_fit":true,"draw_by_choice":false,"reshuffle":false,"action_cards":"none","chaining":"none","doubled":false,"eight_value":50,"ace_value":1,"face_value":10,"card_effects":[["8","wild"]],"short_deck":false,"jokers":false,"draw_up_to":1,"wild_on_wild":true,"runs":false,"plain_finish":false,"must_call":false,"lowest_wins":false,"countdown":false},"seed":"seed19","target":0,"totals":[0,0,0],"dealer":1,"round_number":1,"step":0,"left_in_hand":[0,0,0]},"log":[],"authors":"","seen_round":1,"recaps":[],"votes":[["pause",0]],"live_asked_at":0.0,"slow_pace":null,"moderators":[],"guests":{"invitation_only":false,"invited":[],"barred":[],"arrivals":["a6b04e94","8ac2d363"],"requests":[],"offer":null},"lobby_notes":{"hours_ahead":[],"tell_changes_at":null},"shares_channel":false,"rematch_of":null,"rematch_id":null,"clock":{"alarm":"remind","alarm_at":1767290436.018047,"turn":[1,0],"waiting_on":1456074443980800018,"deadline":1767312036.018047,"stopped_at":null,"notice_at":null,"told":true,"told_at":1767225636.018047,"onlookers":[0]},"downtime":0.0}','{"owed":{},"pending":{},"news":[],"sent":[{"recipient":1456074443980800017,"id":1456074595051241527,"says":{"standing":"f4dbdf21","turn":null},"news":{"kind":"pause_proposed","about":1456074443980800016,"name":"Bob","mentions":[]},"open_in":"","open_until":0.0},{"recipient":1456074443980800018,"id":1456074595051241528,"says":{"standing":"f4dbdf21","turn":null},"news":{"kind":"pause_proposed","about":1456074443980800016,"name":"Bob","mentions":[]},"open_in":"","open_until":0.0},{"recipient":1456074443980800017,"id":1456074595051241547,"says":{"standing":"242ebfb9","turn":null},"news":{"kind":"on_holiday","about":1456074443980800016,"name":"Bob","mentions":[]},"open_in":"","open_until":0.0},{"recipient":1456074443980800018,"id":1456074595051241548,"says":{"standing":"242ebfb9","turn":null},"news":{"kind":"on_holiday","about":1456074443980800016,"name":"Bob","mentions":[]},"open_in":"","open_until":0.0},{"recipient":1456074443980800016,"id":1456074595051241515,"says":{"standing":"ed74b731","turn":null},"news":null,"open_in":"","open_until":0.0},{"recipient":1456074443980800017,"id":1456074595051241517,"says":{"standing":"c1ab8a70","turn":null},"news":null,"open_in":"","open_until":0.0},{"recipient":1456074443980800018,"id":1456074595051241519,"says":{"standing":"c1ab8a70","turn":"(1, 0) daily"},"news":null,"open_in":"","open_until":0.0}],"last_number":19,"mentions":[],"summaries":[],"dealer_seat":0,"watched":true,"held_until":null,"table_id":1456074595051241521,"old_table_id":null,"lasting_hand":null,"posted_at":1767225636.018047,"table_after":1767225636.018047,"blocked_since":null,"missing_permissions":[]}',2,0,NULL,NULL);
INSERT INTO "games" VALUES(23,1456074443980800011,1456074595051241535,'lobby',2,1.76731203601804709435e+09,3,'{"place":{"guild_id":1456074443980800011,"channel_id":1456074595051241535,"guild_name":"Card Club","channel_name":"duel","language":"en","owner_id":null,"parent_id":null,"own_thread":false},"setup":{"rule_set":"classic","pace":"daily","house":{"target":null,"hand_size":2,"draw_until_fit":null,"draw_by_choice":null,"reshuffle":null,"action_cards":null,"chaining":null,"eight_value":null,"ace_value":null,"face_value":null,"rounds":1,"draw_up_to":null,"short_deck":null,"jokers":null,"wild_on_wild":null,"runs":null,"plain_finish":null,"must_call":null,"lowest_wins":null,"card_effects":null},"auto_play":"off"},"seats":[{"name":"Bob","user_id":1456074443980800016,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"Bob","holiday":null,"days_waited":0}],"opened_at":1767225636.018047,"id":23,"status":"lobby","ending":null,"kind":"table","part_of":0,"closes_at":null,"hinted":false,"sealed_until":0.0,"dealt_at":0.0,"moved_at":0.0,"ended_at":0.0,"checkpoint":null,"log":[],"authors":"","seen_round":0,"recaps":[],"votes":[],"live_asked_at":0.0,"slow_pace":null,"moderators":[],"guests":{"invitation_only":true,"invited":["5b424890","a6b04e94"],"barred":[],"arrivals":[],"requests":[],"offer":{"is_challenge":true,"awaited":[{"name":"Carol","user_id":1456074443980800017,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"Carol","holiday":null,"days_waited":0}],"setup":{"rule_set":"classic","pace":"daily","house":{"target":null,"hand_size":2,"draw_until_fit":null,"draw_by_choice":null,"reshuffle":null,"action_cards":null,"chaining":null,"eight_value":null,"ace_value":null,"face_value":null,"rounds":1,"draw_up_to":null,"short_deck":null,"jokers":null,"wild_on_wild":null,"runs":null,"plain_finish":null,"must_call":null,"lowest_wins":null,"card_effects":null},"auto_play":"off"},"computers":[]}},"lobby_notes":{"hours_ahead":[0],"tell_changes_at":null},"shares_channel":false,"rematch_of":null,"rematch_id":null,"clock":{"alarm":"lapse","alarm_at":1767312036.018047,"turn":null,"waiting_on":null,"deadline":null,"stopped_at":null,"notice_at":null,"told":false,"told_at":0.0,"onlookers":[]},"downtime":0.0}','{"owed":{},"pending":{},"news":[],"sent":[],"last_number":1,"mentions":[],"summaries":[],"dealer_seat":null,"watched":true,"held_until":null,"table_id":1456074595051241538,"old_table_id":null,"lasting_hand":null,"posted_at":1767225636.018047,"table_after":1767225636.018047,"blocked_since":null,"missing_permissions":[]}',2,0,NULL,NULL);
CREATE TABLE "installation" (
	id INTEGER NOT NULL, 
	commands_digest TEXT, backup_folder TEXT, backup_failure TEXT, next_call_at DOUBLE DEFAULT '0' NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "installation" VALUES(1,'2c2f28be8c164f2d5387e225a106655f2c1c466a2c9400ce8f03da2134724c48',NULL,NULL,0.0);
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
CREATE TABLE meetings (
	user_id BIGINT NOT NULL, 
	other_user_id BIGINT NOT NULL, 
	guild_id BIGINT NOT NULL, 
	user_ahead INTEGER NOT NULL, 
	other_user_ahead INTEGER NOT NULL, 
	level INTEGER NOT NULL, 
	PRIMARY KEY (user_id, other_user_id, guild_id)
)
 WITHOUT ROWID

;
INSERT INTO "meetings" VALUES(1456074443980800015,1456074443980800016,1456074443980800011,3,1,0);
INSERT INTO "meetings" VALUES(1456074443980800015,1456074443980800017,1456074443980800011,2,2,0);
INSERT INTO "meetings" VALUES(1456074443980800015,1456074443980800018,1456074443980800011,0,1,0);
INSERT INTO "meetings" VALUES(1456074443980800015,1456074443980800019,1456074443980800011,1,0,0);
INSERT INTO "meetings" VALUES(1456074443980800016,1456074443980800017,1456074443980800011,0,1,0);
INSERT INTO "meetings" VALUES(1456074443980800017,1456074443980800018,1456074443980800011,0,1,0);
INSERT INTO "meetings" VALUES(1456074443980800017,1456074443980800019,1456074443980800011,1,0,0);
INSERT INTO "meetings" VALUES(1456074443980800018,1456074443980800019,1456074443980800011,1,0,0);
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
CREATE INDEX ix_clubs_season_ends_at ON clubs (season_ends_at);
CREATE INDEX ix_clubs_role_chosen_by ON clubs (role_chosen_by);
CREATE INDEX ix_champions_guild_id ON champions (guild_id);
CREATE INDEX ix_club_duties_guild_id ON club_duties (guild_id);
CREATE INDEX ix_jobs_due_at ON jobs (due_at);
CREATE INDEX ix_games_history ON games (guild_id, private, id);
CREATE INDEX ix_games_due ON games (urgency, due_at) WHERE due_at IS NOT NULL;
CREATE INDEX ix_games_open ON games (guild_id, private) WHERE ended_at IS NULL;
CREATE INDEX ix_seats_user ON seats (user_id, playing) WHERE user_id IS NOT NULL;
CREATE INDEX ix_seats_history ON seats (user_id, game_id, server_id, private) WHERE user_id IS NOT NULL;
CREATE INDEX ix_rivalries_latest ON rivalries (user_id, game_id);
CREATE INDEX ix_rivalries_circle ON rivalries (guild_id, circle);
CREATE INDEX ix_table_alerts_guild_id ON table_alerts (guild_id);
CREATE INDEX ix_table_alerts_user_id ON table_alerts (user_id);
CREATE INDEX ix_tournament_notices_tournament_id ON tournament_notices (tournament_id);
CREATE INDEX ix_meetings_other_user_id ON meetings (other_user_id);
CREATE INDEX ix_meetings_guild_id ON meetings (guild_id);
CREATE INDEX ix_results_rated ON results (user_id, guild_id, ended_at, game_id) WHERE rating IS NOT NULL;
CREATE INDEX ix_tournaments_open ON tournaments (guild_id) WHERE ended_at IS NULL;
CREATE INDEX ix_games_ended ON games (ended_at, status) WHERE ended_at IS NOT NULL;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('games',23);
INSERT INTO "sqlite_sequence" VALUES('daily_reminders',1);
INSERT INTO "sqlite_sequence" VALUES('tournaments',3);
INSERT INTO "sqlite_sequence" VALUES('club_duties',13);
COMMIT;
