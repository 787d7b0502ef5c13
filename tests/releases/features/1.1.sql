BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0003');
CREATE TABLE champions (
	user_id BIGINT NOT NULL, 
	guild_id BIGINT NOT NULL, 
	role_id BIGINT NOT NULL, 
	PRIMARY KEY (user_id, guild_id, role_id)
);
INSERT INTO "champions" VALUES(1456074443980800014,1456074443980800010,1456074448179298305);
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
	role_chosen_by BIGINT, 
	PRIMARY KEY (guild_id)
);
INSERT INTO "clubs" VALUES(1456074443980800010,'en',1456074448179298307,1769904000.0,1456074448179298305,1456074443980800015);
CREATE TABLE daily_attempts (
	user_id BIGINT NOT NULL, 
	day INTEGER NOT NULL, 
	game_id INTEGER NOT NULL, 
	score INTEGER, 
	PRIMARY KEY (user_id, day)
);
INSERT INTO "daily_attempts" VALUES(1456074443980800016,20454,6,NULL);
INSERT INTO "daily_attempts" VALUES(1456074443980800015,20454,11,-26);
INSERT INTO "daily_attempts" VALUES(1456074443980800014,20454,12,NULL);
CREATE TABLE daily_deals (
	day INTEGER NOT NULL, 
	seed TEXT NOT NULL, 
	hard_score INTEGER, 
	PRIMARY KEY (day)
);
INSERT INTO "daily_deals" VALUES(20454,'seed5',31);
CREATE TABLE daily_entries (
	day INTEGER NOT NULL, 
	guild_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	PRIMARY KEY (day, guild_id, user_id)
);
INSERT INTO "daily_entries" VALUES(20454,1456074443980800010,1456074443980800016);
INSERT INTO "daily_entries" VALUES(20454,1456074443980800010,1456074443980800015);
CREATE TABLE daily_marks (
	day INTEGER NOT NULL, 
	mark TEXT NOT NULL, 
	PRIMARY KEY (day, mark)
);
INSERT INTO "daily_marks" VALUES(20454,'92e04fe61ae57986');
INSERT INTO "daily_marks" VALUES(20454,'1da62f0d9a9159cf');
INSERT INTO "daily_marks" VALUES(20454,'bc8acb75df3e6f96');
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
	private BOOLEAN DEFAULT 0 NOT NULL, 
	UNIQUE (open_channel_id)
);
INSERT INTO "games" VALUES(1,1456074443980800010,NULL,'finished',16,NULL,2,'{"place":{"guild_id":1456074443980800010,"channel_id":1456074452377796608,"guild_name":"Card Club","channel_name":"table","language":"en","owner_id":null,"parent_id":null,"own_thread":false},"setup":{"rule_set":"classic","pace":"daily","house":{"target":null,"hand_size":2,"draw_until_fit":null,"draw_by_choice":null,"reshuffle":null,"action_cards":null,"chaining":null,"eight_value":null,"ace_value":null,"face_value":null,"rounds":1},"auto_play":"off"},"seats":[{"name":"Bob","user_id":1456074443980800015,"level":null,"late":false,"left":0,"timeouts":0,"rating":[1000,1069],"stage_result":null,"has_moved":true,"username":"Bob","holiday":null,"days_waited":0},{"name":"Alice","user_id":1456074443980800014,"level":null,"late":false,"left":0,"timeouts":0,"rating":[1000,963],"stage_result":null,"has_moved":true,"username":"Alice","holiday":null,"days_waited":0}],"opened_at":1767225602.002001,"id":1,"status":"finished","ending":"target","tournament_id":null,"daily":false,"hints_allowed":true,"hinted":false,"sealed_until":0.0,"dealt_at":1767225602.002001,"moved_at":1767225602.002001,"ended_at":1767225602.002001,"checkpoint":{"rules":{"hand_size":2,"two_player_hand_size":2,"target":null,"rounds":1,"draw_until_fit":true,"draw_by_choice":false,"reshuffle":false,"action_cards":"none","chaining":"none","doubled":false,"eight_value":50,"ace_value":1,"face_value":10},"seed":"seed0","target":0,"totals":[0,0],"dealer":0,"round_number":1,"step":0,"left_in_hand":[0,0]},"log":["KS","7S","draw","7D","9D"],"authors":"ppppp","seen_round":1,"recaps":[{"number":1,"hands":["","3C"],"values":[0,3],"winners":[0],"points":[3,0],"totals":[3,0],"played_for":[],"last_moves":"0 1 KS\n1 0 7S\n2 1 draw drew:1:1\n3 1 7D\n4 0 9D","idle":[]}],"votes":[],"guests":{"invitation_only":false,"invited":[],"barred":[],"arrivals":[],"requests":[]},"gave_way":false,"rematch_id":null,"clock":{"alarm":null,"alarm_at":0.0,"turn":null,"waiting_on":null,"deadline":null,"stopped_at":null,"notice_at":null,"told":false},"downtime":0.0}','{"owed":{},"pending":{},"news":[],"last_number":14,"mentions":[],"summaries":[],"dealer_seat":0,"watched":true,"held_until":null,"table_id":1456074452377796654,"old_table_id":null,"lasting_hand":null,"posted_at":1767225602.002001,"table_after":1767225602.002001,"blocked_since":null,"missing_permissions":[]}',2,0);
INSERT INTO "games" VALUES(2,1456074443980800010,NULL,'finished',18,NULL,2,'{"place":{"guild_id":1456074443980800010,"channel_id":1456074456580489216,"guild_name":"Card Club","channel_name":"table","language":"en","owner_id":null,"parent_id":null,"own_thread":false},"setup":{"rule_set":"classic","pace":"daily","house":{"target":null,"hand_size":2,"draw_until_fit":null,"draw_by_choice":null,"reshuffle":null,"action_cards":null,"chaining":null,"eight_value":null,"ace_value":null,"face_value":null,"rounds":1},"auto_play":"off"},"seats":[{"name":"Alice","user_id":1456074443980800014,"level":null,"late":false,"left":0,"timeouts":0,"rating":[963,1039],"stage_result":null,"has_moved":true,"username":"Alice","holiday":null,"days_waited":0},{"name":"Bob","user_id":1456074443980800015,"level":null,"late":false,"left":0,"timeouts":0,"rating":[1069,1022],"stage_result":null,"has_moved":true,"username":"Bob","holiday":null,"days_waited":0}],"opened_at":1767225603.004006,"id":2,"status":"finished","ending":"target","tournament_id":null,"daily":false,"hints_allowed":true,"hinted":false,"sealed_until":0.0,"dealt_at":1767225603.004006,"moved_at":1767225603.004006,"ended_at":1767225603.004006,"checkpoint":{"rules":{"hand_size":2,"two_player_hand_size":2,"target":null,"rounds":1,"draw_until_fit":true,"draw_by_choice":false,"reshuffle":false,"action_cards":"none","chaining":"none","doubled":false,"eight_value":50,"ace_value":1,"face_value":10},"seed":"seed1","target":0,"totals":[0,0],"dealer":1,"round_number":1,"step":0,"left_in_hand":[0,0]},"log":["draw","8D=S","8C=S","3S","draw","KS","QS"],"authors":"ppppppp","seen_round":1,"recaps":[{"number":1,"hands":["","KH"],"values":[0,10],"winners":[0],"points":[10,0],"totals":[10,0],"played_for":[],"last_moves":"0 0 draw drew:0:1\n1 0 8D=S\n2 1 8C=S\n3 0 3S\n4 1 draw drew:1:1\n5 1 KS\n6 0 QS","idle":[]}],"votes":[],"guests":{"invitation_only":false,"invited":[],"barred":[],"arrivals":[],"requests":[]},"gave_way":false,"rematch_id":null,"clock":{"alarm":null,"alarm_at":0.0,"turn":null,"waiting_on":null,"deadline":null,"stopped_at":null,"notice_at":null,"told":false},"downtime":0.0}','{"owed":{},"pending":{},"news":[],"last_number":16,"mentions":[],"summaries":[],"dealer_seat":0,"watched":true,"held_until":null,"table_id":1456074456580489270,"old_table_id":null,"lasting_hand":null,"posted_at":1767225603.004006,"table_after":1767225603.004006,"blocked_since":null,"missing_permissions":[]}',2,0);
INSERT INTO "games" VALUES(3,1456074443980800010,NULL,'finished',24,NULL,2,'{"place":{"guild_id":1456074443980800010,"channel_id":1456074460778987520,"guild_name":"Card Club","channel_name":"table","language":"en","owner_id":null,"parent_id":null,"own_thread":false},"setup":{"rule_set":"classic","pace":"daily","house":{"target":null,"hand_size":2,"draw_until_fit":null,"draw_by_choice":null,"reshuffle":null,"action_cards":null,"chaining":null,"eight_value":null,"ace_value":null,"face_value":null,"rounds":1},"auto_play":"off"},"seats":[{"name":"Alice","user_id":1456074443980800014,"level":null,"late":false,"left":0,"timeouts":0,"rating":[1039,1099],"stage_result":null,"has_moved":true,"username":"Alice","holiday":null,"days_waited":0},{"name":"Bob","user_id":1456074443980800015,"level":null,"late":false,"left":1,"timeouts":0,"rating":null,"stage_result":null,"has_moved":false,"username":"Bob","holiday":null,"days_waited":0},{"name":"Carol","user_id":1456074443980800016,"level":null,"late":false,"left":0,"timeouts":0,"rating":[1000,964],"stage_result":null,"has_moved":true,"username":"Carol","holiday":null,"days_waited":0}],"opened_at":1767225604.005008,"id":3,"status":"finished","ending":"target","tournament_id":null,"daily":false,"hints_allowed":true,"hinted":false,"sealed_until":0.0,"dealt_at":1767225604.005008,"moved_at":1767225604.00501,"ended_at":1767225604.00501,"checkpoint":{"rules":{"hand_size":2,"two_player_hand_size":2,"target":null,"rounds":1,"draw_until_fit":true,"draw_by_choice":false,"reshuffle":false,"action_cards":"none","chaining":"none","doubled":false,"eight_value":50,"ace_value":1,"face_value":10},"seed":"seed2","target":0,"totals":[0,0,0],"dealer":0,"round_number":1,"step":0,"left_in_hand":[0,0,0]},"log":["draw","8C=C","3C","8H=S","draw","4S","draw","8D=S","5S"],"authors":"ssppssppp","seen_round":1,"recaps":[{"number":1,"hands":["","7C KC","5H 9H 2C 6C"],"values":[0,17,22],"winners":[0],"points":[39,0,0],"totals":[39,0,0],"played_for":[[1,"draw"],[1,"8C=C"],[1,"draw"],[1,"4S"]],"last_moves":"0 1 draw drew:1:1\n1 1 8C=C\n2 2 3C\n3 0 8H=S\n4 1 draw drew:1:1\n5 1 4S\n6 2 draw drew:2:4\n7 2 8D=S\n8 0 5S","idle":[1]}],"votes":[],"guests":{"invitation_only":false,"invited":[],"barred":[],"arrivals":[],"requests":[]},"gave_way":false,"rematch_id":null,"clock":{"alarm":null,"alarm_at":0.0,"turn":null,"waiting_on":null,"deadline":null,"stopped_at":null,"notice_at":null,"told":false},"downtime":0.0}','{"owed":{},"pending":{},"news":[],"last_number":22,"mentions":[],"summaries":[],"dealer_seat":0,"watched":true,"held_until":null,"table_id":1456074460778987586,"old_table_id":null,"lasting_hand":null,"posted_at":1767225604.00501,"table_after":1767225604.00501,"blocked_since":null,"missing_permissions":[]}',2,0);
INSERT INTO "games" VALUES(4,1456074443980800010,1456074469175984128,'playing',7,1.76729040600701189041e+09,2,'{"place":{"guild_id":1456074443980800010,"channel_id":1456074469175984128,"guild_name":"Card Club","channel_name":"table","language":"en","owner_id":null,"parent_id":null,"own_thread":false},"setup":{"rule_set":"classic","pace":"daily","house":{"target":null,"hand_size":2,"draw_until_fit":null,"draw_by_choice":null,"reshuffle":null,"action_cards":null,"chaining":null,"eight_value":null,"ace_value":null,"face_value":null,"rounds":1},"auto_play":"off"},"seats":[{"name":"Carol","user_id":1456074443980800016,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"stage_result":null,"has_moved":false,"username":"Carol","holiday":null,"days_waited":0},{"name":"Dave","user_id":1456074443980800017,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"stage_result":null,"has_moved":false,"username":"Dave","holiday":null,"days_waited":0}],"opened_at":1767225606.007012,"id":4,"status":"playing","ending":null,"tournament_id":null,"daily":false,"hints_allowed":true,"hinted":false,"sealed_until":0.0,"dealt_at":1767225606.007012,"moved_at":0.0,"ended_at":0.0,"checkpoint":{"rules":{"hand_size":2,"two_player_hand_size":2,"target":null,"rounds":1,"draw_until_fit":true,"draw_by_choice":false,"reshuffle":false,"action_cards":"none","chaining":"none","doubled":false,"eight_value":50,"ace_value":1,"face_value":10},"seed":"seed3","target":0,"totals":[0,0],"dealer":0,"round_number":1,"step":0,"left_in_hand":[0,0]},"log":[],"authors":"","seen_round":1,"recaps":[],"votes":[],"guests":{"invitation_only":false,"invited":[],"barred":[],"arrivals":["c690a89e"],"requests":[]},"gave_way":false,"rematch_id":null,"clock":{"alarm":"remind","alarm_at":1767290406.007012,"turn":[1,0],"waiting_on":1456074443980800017,"deadline":1767312006.007012,"stopped_at":null,"notice_at":null,"told":true},"downtime":0.0}','{"owed":{},"pending":{},"news":[],"last_number":5,"mentions":[],"summaries":[],"dealer_seat":0,"watched":true,"held_until":null,"table_id":1456074469175984140,"old_table_id":null,"lasting_hand":null,"posted_at":1767225606.007012,"table_after":1767225606.007012,"blocked_since":null,"missing_permissions":[]}',2,0);
INSERT INTO "games" VALUES(5,1456074443980800010,NULL,'finished',128,NULL,2,'{"place":{"guild_id":1456074443980800010,"channel_id":1456074469175984148,"guild_name":"Card Club","channel_name":"Bob''s table","language":"en","owner_id":null,"parent_id":1456074469175984128,"own_thread":true},"setup":{"rule_set":"classic","pace":"daily","house":{"target":null,"hand_size":2,"draw_until_fit":null,"draw_by_choice":null,"reshuffle":null,"action_cards":null,"chaining":null,"eight_value":null,"ace_value":null,"face_value":null,"rounds":1},"auto_play":"off"},"seats":[{"name":"Alice","user_id":1456074443980800014,"level":null,"late":false,"left":0,"timeouts":0,"rating":[1099,1055],"stage_result":null,"has_moved":true,"username":"Alice","holiday":null,"days_waited":0},{"name":"Carol","user_id":1456074443980800016,"level":null,"late":false,"left":0,"timeouts":0,"rating":[964,1042],"stage_result":null,"has_moved":true,"username":"Carol","holiday":null,"days_waited":0}],"opened_at":1767225606.007012,"id":5,"status":"finished","ending":"target","tournament_id":null,"daily":false,"hints_allowed":true,"hinted":false,"sealed_until":0.0,"dealt_at":1767225606.007012,"moved_at":1767225606.007012,"ended_at":1767225606.007012,"checkpoint":{"rules":{"hand_size":2,"two_player_hand_size":2,"target":null,"rounds":1,"draw_until_fit":true,"draw_by_choice":false,"reshuffle":false,"action_cards":"none","chaining":"none","doubled":false,"eight_value":50,"ace_value":1,"face_value":10},"seed":"seed4","target":0,"totals":[0,0],"dealer":0,"round_number":1,"step":0,"left_in_hand":[0,0]},"log":["draw","9H","draw","JH","JS","AS","10S","draw","4S","4D","AD","draw","5D","2D","draw","8D=S","draw","5S","6S","6C","KC","AC","draw","8H=S","draw","9S","draw","8C=S","draw","2S","draw","KS","KH","7H","AH","draw","5H","2H","draw","8S=S","draw","QS","7S","7C","draw","3C","2C","draw","pass","4C","pass","4H","3H","6H","pass","10H","10D","10C","pass","5C","pass","9C","pass","JC","JD","3D","3S"],"authors":"ppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppp","seen_round":1,"recaps":[{"number":1,"hands":["QC 6D 7D 9D QD KD",""],"values":[52,0],"winners":[1],"points":[0,52],"totals":[0,52],"played_for":[],"last_moves":"53 0 6H\n54 1 pass\n55 0 10H\n56 1 10D\n57 0 10C\n58 1 pass\n59 0 5C\n60 1 pass\n61 0 9C\n62 1 pass\n63 0 JC\n64 1 JD\n65 0 3D\n66 1 3S","idle":[]}],"votes":[],"guests":{"invitation_only":false,"invited":[],"barred":[],"arrivals":[],"requests":[]},"gave_way":false,"rematch_id":null,"clock":{"alarm":null,"alarm_at":0.0,"turn":null,"waiting_on":null,"deadline":null,"stopped_at":null,"notice_at":null,"told":false},"downtime":0.0}','{"owed":{},"pending":{},"news":[],"last_number":112,"mentions":[],"summaries":[],"dealer_seat":0,"watched":true,"held_until":null,"table_id":1456074469175984571,"old_table_id":null,"lasting_hand":null,"posted_at":1767225606.007012,"table_after":1767225606.007012,"blocked_since":null,"missing_permissions":[]}',2,0);
INSERT INTO "games" VALUES(6,1456074443980800010,NULL,'playing',1,1767315600.0,2,'{"place":{"guild_id":1456074443980800010,"channel_id":1456074469175984148,"guild_name":"Card Club","channel_name":"Bob''s table","language":"en","owner_id":1456074443980800016,"parent_id":null,"own_thread":false},"setup":{"rule_set":"classic","pace":"daily","house":{"target":null,"hand_size":null,"draw_until_fit":null,"draw_by_choice":null,"reshuffle":null,"action_cards":null,"chaining":null,"eight_value":null,"ace_value":null,"face_value":null,"rounds":2},"auto_play":"off"},"seats":[{"name":"Carol","user_id":1456074443980800016,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"stage_result":null,"has_moved":false,"username":"Carol","holiday":null,"days_waited":0},{"name":"Pip","user_id":null,"level":"normal","late":false,"left":0,"timeouts":0,"rating":null,"stage_result":null,"has_moved":false,"username":"","holiday":null,"days_waited":0}],"opened_at":1767225607.008014,"id":6,"status":"playing","ending":null,"tournament_id":null,"daily":true,"hints_allowed":false,"hinted":false,"sealed_until":1767312000.0,"dealt_at":1767225607.008014,"moved_at":0.0,"ended_at":0.0,"checkpoint":{"rules":{"hand_size":5,"two_player_hand_size":5,"target":null,"rounds":2,"draw_until_fit":true,"draw_by_choice":false,"reshuffle":false,"action_cards":"none","chaining":"none","doubled":false,"eight_value":50,"ace_value":1,"face_value":10},"seed":"seed5","target":0,"totals":[0,0],"dealer":1,"round_number":1,"step":0,"left_in_hand":[0,0]},"log":[],"authors":"","seen_round":0,"recaps":[],"votes":[],"guests":{"invitation_only":false,"invited":[],"barred":[],"arrivals":[],"requests":[]},"gave_way":false,"rematch_id":null,"clock":{"alarm":"abandon","alarm_at":1767315600.0,"turn":[1,0],"waiting_on":1456074443980800016,"deadline":null,"stopped_at":null,"notice_at":null,"told":false},"downtime":0.0}','{"owed":{},"pending":{},"news":[],"last_number":0,"mentions":[],"summaries":[],"dealer_seat":null,"watched":false,"held_until":null,"table_id":null,"old_table_id":null,"lasting_hand":null,"posted_at":0.0,"table_after":0.0,"blocked_since":null,"missing_permissions":[]}',2,1);
INSERT INTO "games" VALUES(7,1456074443980800010,1456074469175984148,'playing',6,1.76729040700801491737e+09,2,'{"place":{"guild_id":1456074443980800010,"channel_id":1456074469175984148,"guild_name":"Card Club","channel_name":"Bob''s table","language":"en","owner_id":null,"parent_id":1456074469175984128,"own_thread":true},"setup":{"rule_set":"classic","pace":"daily","house":{"target":null,"hand_size":2,"draw_until_fit":null,"draw_by_choice":null,"reshuffle":null,"action_cards":null,"chaining":null,"eight_value":null,"ace_value":null,"face_value":null,"rounds":1},"auto_play":"off"},"seats":[{"name":"Alice","user_id":1456074443980800014,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"stage_result":null,"has_moved":false,"username":"Alice","holiday":null,"days_waited":0},{"name":"Carol","user_id":1456074443980800016,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"stage_result":null,"has_moved":false,"username":"Carol","holiday":null,"days_waited":0}],"opened_at":1767225607.008015,"id":7,"status":"playing","ending":null,"tournament_id":null,"daily":false,"hints_allowed":true,"hinted":false,"sealed_until":0.0,"dealt_at":1767225607.008015,"moved_at":0.0,"ended_at":0.0,"checkpoint":{"rules":{"hand_size":2,"two_player_hand_size":2,"target":null,"rounds":1,"draw_until_fit":true,"draw_by_choice":false,"reshuffle":false,"action_cards":"none","chaining":"none","doubled":false,"eight_value":50,"ace_value":1,"face_value":10},"seed":"seed6","target":0,"totals":[0,0],"dealer":0,"round_number":1,"step":0,"left_in_hand":[0,0]},"log":[],"authors":"","seen_round":1,"recaps":[],"votes":[],"guests":{"invitation_only":false,"invited":[],"barred":[],"arrivals":["494f1d49"],"requests":[]},"gave_way":false,"rematch_id":null,"clock":{"alarm":"remind","alarm_at":1767290407.008015,"turn":[1,0],"waiting_on":1456074443980800016,"deadline":1767312007.008015,"stopped_at":null,"notice_at":null,"told":true},"downtime":0.0}','{"owed":{},"pending":{},"news":[],"last_number":5,"mentions":[],"summaries":[],"dealer_seat":0,"watched":true,"held_until":null,"table_id":1456074473374482447,"old_table_id":null,"lasting_hand":null,"posted_at":1767225607.008015,"table_after":1767225607.008015,"blocked_since":null,"missing_permissions":[]}',2,0);
INSERT INTO "games" VALUES(8,NULL,NULL,'finished',19,NULL,2,'{"place":{"guild_id":null,"channel_id":1456074452377796617,"guild_name":"","channel_name":"","language":"en","owner_id":1456074443980800015,"parent_id":null,"own_thread":false},"setup":{"rule_set":"classic","pace":"daily","house":{"target":null,"hand_size":2,"draw_until_fit":null,"draw_by_choice":null,"reshuffle":null,"action_cards":null,"chaining":null,"eight_value":null,"ace_value":null,"face_value":null,"rounds":1},"auto_play":"off"},"seats":[{"name":"Bob","user_id":1456074443980800015,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"stage_result":null,"has_moved":true,"username":"Bob","holiday":null,"days_waited":0},{"name":"Pip","user_id":null,"level":"normal","late":false,"left":0,"timeouts":0,"rating":null,"stage_result":null,"has_moved":false,"username":"","holiday":null,"days_waited":0}],"opened_at":1767225608.009015,"id":8,"status":"finished","ending":"target","tournament_id":null,"daily":false,"hints_allowed":true,"hinted":false,"sealed_until":0.0,"dealt_at":1767225608.009015,"moved_at":1767225608.009015,"ended_at":1767225608.009015,"checkpoint":{"rules":{"hand_size":2,"two_player_hand_size":2,"target":null,"rounds":1,"draw_until_fit":true,"draw_by_choice":false,"reshuffle":false,"action_cards":"none","chaining":"none","doubled":false,"eight_value":50,"ace_value":1,"face_value":10},"seed":"seed7","target":0,"totals":[0,0],"dealer":1,"round_number":1,"step":0,"left_in_hand":[0,0]},"log":["QC","7C","draw","AC","draw","KC","draw","KD","QD","9D","draw","7D","draw","JD","JC","draw","JH","7H"],"authors":"pcppccppcpccppcppc","seen_round":1,"recaps":[{"number":1,"hands":["AH QH",""],"values":[11,0],"winners":[1],"points":[0,11],"totals":[0,11],"played_for":[],"last_moves":"4 1 draw drew:1:2\n5 1 KC\n6 0 draw drew:0:1\n7 0 KD\n8 1 QD\n9 0 9D\n10 1 draw drew:1:2\n11 1 7D\n12 0 draw drew:0:2\n13 0 JD\n14 1 JC\n15 0 draw drew:0:1\n16 0 JH\n17 1 7H","idle":[]}],"votes":[],"guests":{"invitation_only":false,"invited":[],"barred":[],"arrivals":[],"requests":[]},"gave_way":false,"rematch_id":null,"clock":{"alarm":null,"alarm_at":0.0,"turn":null,"waiting_on":null,"deadline":null,"stopped_at":null,"notice_at":null,"told":false},"downtime":0.0}','{"owed":{},"pending":{},"news":[],"last_number":0,"mentions":[],"summaries":[],"dealer_seat":null,"watched":false,"held_until":null,"table_id":null,"old_table_id":null,"lasting_hand":[1456074452377796617,1456074477572980737],"posted_at":0.0,"table_after":0.0,"blocked_since":null,"missing_permissions":[]}',2,1);
INSERT INTO "games" VALUES(9,NULL,NULL,'playing',5,1.76981760800901508331e+09,2,'{"place":{"guild_id":null,"channel_id":1456074452377796617,"guild_name":"","channel_name":"","language":"en","owner_id":1456074443980800015,"parent_id":null,"own_thread":false},"setup":{"rule_set":"classic","pace":"daily","house":{"target":null,"hand_size":null,"draw_until_fit":null,"draw_by_choice":null,"reshuffle":null,"action_cards":null,"chaining":null,"eight_value":null,"ace_value":null,"face_value":null,"rounds":null},"auto_play":"forced"},"seats":[{"name":"Bob","user_id":1456074443980800015,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"stage_result":null,"has_moved":true,"username":"Bob","holiday":null,"days_waited":0},{"name":"Pip","user_id":null,"level":"normal","late":false,"left":0,"timeouts":0,"rating":null,"stage_result":null,"has_moved":false,"username":"","holiday":null,"days_waited":0}],"opened_at":1767225608.009015,"id":9,"status":"playing","ending":null,"tournament_id":null,"daily":false,"hints_allowed":true,"hinted":false,"sealed_until":0.0,"dealt_at":1767225608.009015,"moved_at":1767225608.009015,"ended_at":0.0,"checkpoint":{"rules":{"hand_size":5,"two_player_hand_size":5,"target":null,"rounds":null,"draw_until_fit":true,"draw_by_choice":false,"reshuffle":false,"action_cards":"none","chaining":"none","doubled":false,"eight_value":50,"ace_value":1,"face_value":10},"seed":"seed8","target":100,"totals":[0,0],"dealer":1,"round_number":1,"step":0,"left_in_hand":[0,0]},"log":["6H","6D"],"authors":"pc","seen_round":1,"recaps":[],"votes":[],"guests":{"invitation_only":false,"invited":[],"barred":[],"arrivals":[],"requests":[]},"gave_way":false,"rematch_id":null,"clock":{"alarm":"abandon","alarm_at":1769817608.009015,"turn":[1,2],"waiting_on":1456074443980800015,"deadline":null,"stopped_at":null,"notice_at":null,"told":false},"downtime":0.0}','{"owed":{},"pending":{},"news":[],"last_number":0,"mentions":[],"summaries":[],"dealer_seat":null,"watched":false,"held_until":null,"table_id":null,"old_table_id":null,"lasting_hand":[1456074452377796617,1456074477572980759],"posted_at":0.0,"table_after":0.0,"blocked_since":null,"missing_permissions":[]}',2,1);
INSERT INTO "games" VALUES(10,NULL,NULL,'playing',5,1.76981760800901508331e+09,2,'{"place":{"guild_id":null,"channel_id":1456074452377796618,"guild_name":"","channel_name":"","language":"en","owner_id":1456074443980800014,"parent_id":null,"own_thread":false},"setup":{"rule_set":"classic","pace":"daily","house":{"target":null,"hand_size":null,"draw_until_fit":null,"draw_by_choice":null,"reshuffle":null,"action_cards":null,"chaining":null,"eight_value":null,"ace_value":null,"face_value":null,"rounds":null},"auto_play":"forced"},"seats":[{"name":"Alice","user_id":1456074443980800014,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"stage_result":null,"has_moved":true,"username":"Alice","holiday":null,"days_waited":0},{"name":"Pip","user_id":null,"level":"normal","late":false,"left":0,"timeouts":0,"rating":null,"stage_result":null,"has_moved":false,"username":"","holiday":null,"days_waited":0}],"opened_at":1767225608.009015,"id":10,"status":"playing","ending":null,"tournament_id":null,"daily":false,"hints_allowed":true,"hinted":false,"sealed_until":0.0,"dealt_at":1767225608.009015,"moved_at":1767225608.009015,"ended_at":0.0,"checkpoint":{"rules":{"hand_size":5,"two_player_hand_size":5,"target":null,"rounds":null,"draw_until_fit":true,"draw_by_choice":false,"reshuffle":false,"action_cards":"none","chaining":"none","doubled":false,"eight_value":50,"ace_value":1,"face_value":10},"seed":"seed9","target":100,"totals":[0,0],"dealer":1,"round_number":1,"step":0,"left_in_hand":[0,0]},"log":["7H","JH"],"authors":"pc","seen_round":1,"recaps":[],"votes":[],"guests":{"invitation_only":false,"invited":[],"barred":[],"arrivals":[],"requests":[]},"gave_way":false,"rematch_id":null,"clock":{"alarm":"abandon","alarm_at":1769817608.009015,"turn":[1,2],"waiting_on":1456074443980800014,"deadline":null,"stopped_at":null,"notice_at":null,"told":false},"downtime":0.0}','{"owed":{},"pending":{},"news":[],"last_number":0,"mentions":[],"summaries":[],"dealer_seat":null,"watched":false,"held_until":null,"table_id":null,"old_table_id":null,"lasting_hand":[1456074452377796618,1456074477572980764],"posted_at":0.0,"table_after":0.0,"blocked_since":null,"missing_permissions":[]}',2,1);
INSERT INTO "games" VALUES(11,1456074443980800010,NULL,'finished',78,NULL,2,'{"place":{"guild_id":1456074443980800010,"channel_id":1456074443980800013,"guild_name":"Card Club","channel_name":"games","language":"en","owner_id":1456074443980800015,"parent_id":null,"own_thread":false},"setup":{"rule_set":"classic","pace":"daily","house":{"target":null,"hand_size":null,"draw_until_fit":null,"draw_by_choice":null,"reshuffle":null,"action_cards":null,"chaining":null,"eight_value":null,"ace_value":null,"face_value":null,"rounds":2},"auto_play":"off"},"seats":[{"name":"Bob","user_id":1456074443980800015,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"stage_result":null,"has_moved":true,"username":"Bob","holiday":null,"days_waited":0},{"name":"Pip","user_id":null,"level":"normal","late":false,"left":0,"timeouts":0,"rating":null,"stage_result":null,"has_moved":false,"username":"","holiday":null,"days_waited":0}],"opened_at":1767225608.009015,"id":11,"status":"finished","ending":"target","tournament_id":null,"daily":true,"hints_allowed":false,"hinted":false,"sealed_until":1767312000.0,"dealt_at":1767225608.009015,"moved_at":1767225608.009015,"ended_at":1767225608.009015,"checkpoint":{"rules":{"hand_size":5,"two_player_hand_size":5,"target":null,"rounds":2,"draw_until_fit":true,"draw_by_choice":false,"reshuffle":false,"action_cards":"none","chaining":"none","doubled":false,"eight_value":50,"ace_value":1,"face_value":10},"seed":"seed5","target":0,"totals":[0,16],"dealer":0,"round_number":2,"step":15,"left_in_hand":[16,0]},"log":["draw","2C","JC","JD","JH","2H","10H","10D","draw","8D=C","draw","10C","5C","5D","5H","AH","4H","4S","3S","3D","draw","KD","7D","7C","draw","8S=D","draw","6D","draw","2D","2S","9S","10S","draw","KS","5S","draw","7S","6S","draw","QS","AS","AD","draw","8C=C","QC","draw","6C","KC","draw","8H=C","9C","pass","9D","pass","QD","pass","4D","pass","4C","pass","3C","3H","QH","6H","KH","pass","9H","pass","7H"],"authors":"pcpccpcppcppcpcccpcpcpcppccpcpcpcpcppcpccppccpcpccpccpccpcppcppcppcpcpcpcpcpcpcpcpcpc","seen_round":0,"recaps":[{"number":1,"hands":["AH QC AD 4D",""],"values":[16,0],"winners":[1],"points":[0,16],"totals":[0,16],"played_for":[],"last_moves":"1 1 7C\n2 0 6C\n3 1 draw drew:1:1\n4 1 8C=S\n5 0 10S\n6 1 5S\n7 0 draw drew:0:4\n8 0 4S\n9 1 2S\n10 0 draw drew:0:1\n11 0 2H\n12 1 9H\n13 0 10H\n14 1 QH","idle":[]},{"number":2,"hands":["JS",""],"values":[10,0],"winners":[1],"points":[0,10],"totals":[0,26],"played_for":[],"last_moves":"71 0 pass\n72 1 4D\n73 0 pass\n74 1 4C\n75 0 pass\n76 1 3C\n77 0 3H\n78 1 QH\n79 0 6H\n80 1 KH\n81 0 pass\n82 1 9H\n83 0 pass\n84 1 7H","idle":[]}],"votes":[],"guests":{"invitation_only":false,"invited":[],"barred":[],"arrivals":[],"requests":[]},"gave_way":false,"rematch_id":null,"clock":{"alarm":null,"alarm_at":0.0,"turn":null,"waiting_on":null,"deadline":null,"stopped_at":null,"notice_at":null,"told":false},"downtime":0.0}','{"owed":{},"pending":{},"news":[],"last_number":0,"mentions":[],"summaries":[],"dealer_seat":null,"watched":false,"held_until":null,"table_id":null,"old_table_id":null,"lasting_hand":null,"posted_at":0.0,"table_after":0.0,"blocked_since":null,"missing_permissions":[]}',2,1);
INSERT INTO "games" VALUES(12,NULL,NULL,'playing',4,1767315600.0,2,'{"place":{"guild_id":null,"channel_id":1456074452377796618,"guild_name":"","channel_name":"","language":"en","owner_id":1456074443980800014,"parent_id":null,"own_thread":false},"setup":{"rule_set":"classic","pace":"daily","house":{"target":null,"hand_size":null,"draw_until_fit":null,"draw_by_choice":null,"reshuffle":null,"action_cards":null,"chaining":null,"eight_value":null,"ace_value":null,"face_value":null,"rounds":2},"auto_play":"off"},"seats":[{"name":"Alice","user_id":1456074443980800014,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"stage_result":null,"has_moved":true,"username":"Alice","holiday":null,"days_waited":0},{"name":"Pip","user_id":null,"level":"normal","late":false,"left":0,"timeouts":0,"rating":null,"stage_result":null,"has_moved":false,"username":"","holiday":null,"days_waited":0}],"opened_at":1767225608.009015,"id":12,"status":"playing","ending":null,"tournament_id":null,"daily":true,"hints_allowed":false,"hinted":false,"sealed_until":1767312000.0,"dealt_at":1767225608.009015,"moved_at":1767225608.009015,"ended_at":0.0,"checkpoint":{"rules":{"hand_size":5,"two_player_hand_size":5,"target":null,"rounds":2,"draw_until_fit":true,"draw_by_choice":false,"reshuffle":false,"action_cards":"none","chaining":"none","doubled":false,"eight_value":50,"ace_value":1,"face_value":10},"seed":"seed5","target":0,"totals":[0,0],"dealer":1,"round_number":1,"step":0,"left_in_hand":[0,0]},"log":["4C","7C"],"authors":"pc","seen_round":0,"recaps":[],"votes":[],"guests":{"invitation_only":false,"invited":[],"barred":[],"arrivals":[],"requests":[]},"gave_way":false,"rematch_id":null,"clock":{"alarm":"abandon","alarm_at":1767315600.0,"turn":[1,2],"waiting_on":1456074443980800014,"deadline":null,"stopped_at":null,"notice_at":null,"told":false},"downtime":0.0}','{"owed":{},"pending":{},"news":[],"last_number":0,"mentions":[],"summaries":[],"dealer_seat":null,"watched":false,"held_until":null,"table_id":null,"old_table_id":null,"lasting_hand":[1456074452377796618,1456074477572980855],"posted_at":0.0,"table_after":0.0,"blocked_since":null,"missing_permissions":[]}',2,1);
INSERT INTO "games" VALUES(13,1456074443980800010,NULL,'finished',20,NULL,2,'{"place":{"guild_id":1456074443980800010,"channel_id":1456074607600599042,"guild_name":"Card Club","channel_name":"Table 1, stage 1 · Finished Cup #1","language":"en","owner_id":null,"parent_id":1456074443980800013,"own_thread":true},"setup":{"rule_set":"classic","pace":"daily","house":{"target":null,"hand_size":null,"draw_until_fit":null,"draw_by_choice":null,"reshuffle":null,"action_cards":null,"chaining":null,"eight_value":null,"ace_value":null,"face_value":null,"rounds":1},"auto_play":"forced"},"seats":[{"name":"Alice","user_id":1456074443980800014,"level":null,"late":false,"left":0,"timeouts":0,"rating":[1055,1110],"stage_result":{"points":24,"plays_on":false},"has_moved":true,"username":"Alice","holiday":null,"days_waited":0},{"name":"Carol","user_id":1456074443980800016,"level":null,"late":false,"left":0,"timeouts":0,"rating":[1042,989],"stage_result":{"points":0,"plays_on":false},"has_moved":true,"username":"Carol","holiday":null,"days_waited":0},{"name":"Bob","user_id":1456074443980800015,"level":null,"late":false,"left":0,"timeouts":0,"rating":[1022,1053],"stage_result":{"points":12,"plays_on":false},"has_moved":true,"username":"Bob","holiday":null,"days_waited":0}],"opened_at":1767225639.010017,"id":13,"status":"finished","ending":"target","tournament_id":1,"daily":false,"hints_allowed":true,"hinted":false,"sealed_until":0.0,"dealt_at":1767225639.010017,"moved_at":1767225640.011034,"ended_at":1767225640.011034,"checkpoint":{"rules":{"hand_size":5,"two_player_hand_size":5,"target":null,"rounds":1,"draw_until_fit":true,"draw_by_choice":false,"reshuffle":false,"action_cards":"none","chaining":"none","doubled":false,"eight_value":50,"ace_value":1,"face_value":10},"seed":"seed11","target":0,"totals":[0,0,0],"dealer":2,"round_number":1,"step":0,"left_in_hand":[0,0,0]},"log":["AH","4H","10H","8S=S","4S","9S","3S","6S","draw","2S","draw","8C=S","7S","7C","4C","draw","2C","3C","9C"],"authors":"papppappaaapaapaaap","seen_round":1,"recaps":[{"number":1,"hands":["","10S JS 6D 9D","KH KD"],"values":[0,35,20],"winners":[0],"points":[55,0,0],"totals":[55,0,0],"played_for":[[2,"9S"],[2,"draw"],[2,"2S"],[1,"7S"],[2,"7C"],[1,"draw"],[1,"2C"],[2,"3C"]],"last_moves":"5 2 9S\n6 0 3S\n7 1 6S\n8 2 draw drew:2:2\n9 2 2S\n10 0 draw drew:0:1\n11 0 8C=S\n12 1 7S\n13 2 7C\n14 0 4C\n15 1 draw drew:1:4\n16 1 2C\n17 2 3C\n18 0 9C","idle":[]}],"votes":[],"guests":{"invitation_only":false,"invited":[],"barred":[],"arrivals":[],"requests":[]},"gave_way":false,"rematch_id":null,"clock":{"alarm":null,"alarm_at":0.0,"turn":null,"waiting_on":null,"deadline":null,"stopped_at":null,"notice_at":null,"told":false},"downtime":0.0}','{"owed":{},"pending":{},"news":[],"last_number":22,"mentions":[],"summaries":[],"dealer_seat":null,"watched":true,"held_until":null,"table_id":1456074611799097405,"old_table_id":null,"lasting_hand":null,"posted_at":1767225640.011034,"table_after":1767225640.011034,"blocked_since":null,"missing_permissions":[]}',2,0);
INSERT INTO "games" VALUES(14,1456074443980800010,NULL,'finished',25,NULL,2,'{"place":{"guild_id":1456074443980800010,"channel_id":1456074624394592258,"guild_name":"Card Club","channel_name":"Table 1, stage 1 · Running Cup #2","language":"en","owner_id":null,"parent_id":1456074443980800013,"own_thread":true},"setup":{"rule_set":"classic","pace":"daily","house":{"target":null,"hand_size":null,"draw_until_fit":null,"draw_by_choice":null,"reshuffle":null,"action_cards":null,"chaining":null,"eight_value":null,"ace_value":null,"face_value":null,"rounds":1},"auto_play":"forced"},"seats":[{"name":"Erin","user_id":1456074443980800018,"level":null,"late":false,"left":0,"timeouts":0,"rating":[1000,1043],"stage_result":{"points":16,"plays_on":true},"has_moved":true,"username":"Erin","holiday":null,"days_waited":0},{"name":"Dave","user_id":1456074443980800017,"level":null,"late":false,"left":0,"timeouts":0,"rating":[1000,1062],"stage_result":{"points":24,"plays_on":true},"has_moved":true,"username":"Dave","holiday":null,"days_waited":0},{"name":"Alice","user_id":1456074443980800014,"level":null,"late":false,"left":0,"timeouts":0,"rating":[1110,1051],"stage_result":{"points":0,"plays_on":true},"has_moved":true,"username":"Alice","holiday":null,"days_waited":0},{"name":"Frank","user_id":1456074443980800019,"level":null,"late":false,"left":0,"timeouts":0,"rating":[1000,1014],"stage_result":{"points":8,"plays_on":true},"has_moved":true,"username":"Frank","holiday":null,"days_waited":0}],"opened_at":1767225643.014048,"id":14,"status":"finished","ending":"target","tournament_id":2,"daily":false,"hints_allowed":true,"hinted":false,"sealed_until":0.0,"dealt_at":1767225643.014048,"moved_at":1767225644.015081,"ended_at":1767225644.015081,"checkpoint":{"rules":{"hand_size":5,"two_player_hand_size":5,"target":null,"rounds":1,"draw_until_fit":true,"draw_by_choice":false,"reshuffle":false,"action_cards":"none","chaining":"none","doubled":false,"eight_value":50,"ace_value":1,"face_value":10},"seed":"seed13","target":0,"totals":[0,0,0,0],"dealer":0,"round_number":1,"step":0,"left_in_hand":[0,0,0,0]},"log":["4S","draw","8H=S","6S","6H","JH","JC","draw","KC","AC","AD","6D","2D","QD","QH","draw","10H","5H","8S=S","JS"],"authors":"papapppaapapppaaappa","seen_round":1,"recaps":[{"number":1,"hands":["4C","","2C 5C 10C JD KD","KH 3D 4D 7D"],"values":[4,0,37,24],"winners":[1],"points":[0,65,0,0],"totals":[0,65,0,0],"played_for":[[1,"AD"],[1,"QH"],[2,"draw"],[2,"10H"],[1,"JS"]],"last_moves":"6 2 JC\n7 3 draw drew:3:3\n8 3 KC\n9 0 AC\n10 1 AD\n11 2 6D\n12 3 2D\n13 0 QD\n14 1 QH\n15 2 draw drew:2:2\n16 2 10H\n17 3 5H\n18 0 8S=S\n19 1 JS","idle":[]}],"votes":[],"guests":{"invitation_only":false,"invited":[],"barred":[],"arrivals":[],"requests":[]},"gave_way":false,"rematch_id":null,"clock":{"alarm":null,"alarm_at":0.0,"turn":null,"waiting_on":null,"deadline":null,"stopped_at":null,"notice_at":null,"told":false},"downtime":0.0}','{"owed":{},"pending":{},"news":[],"last_number":30,"mentions":[],"summaries":[],"dealer_seat":null,"watched":true,"held_until":null,"table_id":1456074628593090646,"old_table_id":null,"lasting_hand":null,"posted_at":1767225644.015081,"table_after":1767225644.015081,"blocked_since":null,"missing_permissions":[]}',2,0);
INSERT INTO "games" VALUES(15,1456074443980800010,1456074624394592272,'playing',3,1.76729044301406407356e+09,2,'{"place":{"guild_id":1456074443980800010,"channel_id":1456074624394592272,"guild_name":"Card Club","channel_name":"Table 2, stage 1 · Running Cup #2","language":"en","owner_id":null,"parent_id":1456074443980800013,"own_thread":true},"setup":{"rule_set":"classic","pace":"daily","house":{"target":null,"hand_size":null,"draw_until_fit":null,"draw_by_choice":null,"reshuffle":null,"action_cards":null,"chaining":null,"eight_value":null,"ace_value":null,"face_value":null,"rounds":1},"auto_play":"forced"},"seats":[{"name":"Grace","user_id":1456074443980800020,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"stage_result":null,"has_moved":false,"username":"Grace","holiday":null,"days_waited":0},{"name":"Carol","user_id":1456074443980800016,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"stage_result":null,"has_moved":false,"username":"Carol","holiday":null,"days_waited":0},{"name":"Bob","user_id":1456074443980800015,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"stage_result":null,"has_moved":false,"username":"Bob","holiday":null,"days_waited":0}],"opened_at":1767225643.014064,"id":15,"status":"playing","ending":null,"tournament_id":2,"daily":false,"hints_allowed":true,"hinted":false,"sealed_until":0.0,"dealt_at":1767225643.014064,"moved_at":0.0,"ended_at":0.0,"checkpoint":{"rules":{"hand_size":5,"two_player_hand_size":5,"target":null,"rounds":1,"draw_until_fit":true,"draw_by_choice":false,"reshuffle":false,"action_cards":"none","chaining":"none","doubled":false,"eight_value":50,"ace_value":1,"face_value":10},"seed":"seed14","target":0,"totals":[0,0,0],"dealer":2,"round_number":1,"step":0,"left_in_hand":[0,0,0]},"log":[],"authors":"","seen_round":0,"recaps":[],"votes":[],"guests":{"invitation_only":false,"invited":[],"barred":[],"arrivals":[],"requests":[]},"gave_way":false,"rematch_id":null,"clock":{"alarm":"remind","alarm_at":1767290443.014064,"turn":[1,0],"waiting_on":1456074443980800020,"deadline":1767312043.014064,"stopped_at":null,"notice_at":null,"told":true},"downtime":0.0}','{"owed":{},"pending":{},"news":[],"last_number":4,"mentions":[],"summaries":[],"dealer_seat":null,"watched":false,"held_until":null,"table_id":1456074624394592279,"old_table_id":null,"lasting_hand":null,"posted_at":1767225643.014064,"table_after":1767225643.014064,"blocked_since":null,"missing_permissions":[]}',2,0);
INSERT INTO "games" VALUES(16,1456074443980800010,1456074729231220736,'playing',8,1.76729046800901293755e+09,2,'{"place":{"guild_id":1456074443980800010,"channel_id":1456074729231220736,"guild_name":"Card Club","channel_name":"table","language":"en","owner_id":null,"parent_id":null,"own_thread":false},"setup":{"rule_set":"classic","pace":"daily","house":{"target":null,"hand_size":2,"draw_until_fit":null,"draw_by_choice":null,"reshuffle":null,"action_cards":null,"chaining":null,"eight_value":null,"ace_value":null,"face_value":null,"rounds":3},"auto_play":"off"},"seats":[{"name":"Alice","user_id":1456074443980800014,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"stage_result":null,"has_moved":false,"username":"Alice","holiday":null,"days_waited":0},{"name":"Carol","user_id":1456074443980800016,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"stage_result":null,"has_moved":false,"username":"Carol","holiday":null,"days_waited":0}],"opened_at":1767225668.009013,"id":16,"status":"playing","ending":null,"tournament_id":null,"daily":false,"hints_allowed":true,"hinted":false,"sealed_until":0.0,"dealt_at":1767225668.009013,"moved_at":0.0,"ended_at":0.0,"checkpoint":{"rules":{"hand_size":2,"two_player_hand_size":2,"target":null,"rounds":3,"draw_until_fit":true,"draw_by_choice":false,"reshuffle":false,"action_cards":"none","chaining":"none","doubled":false,"eight_value":50,"ace_value":1,"face_value":10},"seed":"seed16","target":0,"totals":[0,0],"dealer":0,"round_number":1,"step":0,"left_in_hand":[0,0]},"log":[],"authors":"","seen_round":1,"recaps":[],"votes":[],"guests":{"invitation_only":false,"invited":[],"barred":[],"arrivals":["9b35368a","c410ee49"],"requests":[{"id":1456074443980800015,"name":"Bob","username":"Bob"}]},"gave_way":false,"rematch_id":null,"clock":{"alarm":"remind","alarm_at":1767290468.009013,"turn":[1,0],"waiting_on":1456074443980800016,"deadline":1767312068.009013,"stopped_at":null,"notice_at":null,"told":true},"downtime":0.0}','{"owed":{},"pending":{},"news":[],"last_number":8,"mentions":[],"summaries":[],"dealer_seat":0,"watched":true,"held_until":null,"table_id":1456074729231220749,"old_table_id":null,"lasting_hand":null,"posted_at":1767225668.009013,"table_after":1767225668.009013,"blocked_since":null,"missing_permissions":[]}',2,0);
INSERT INTO "games" VALUES(17,1456074443980800010,1456074729231220759,'lobby',4,1.76729046800901293755e+09,2,'{"place":{"guild_id":1456074443980800010,"channel_id":1456074729231220759,"guild_name":"Card Club","channel_name":"table","language":"en","owner_id":null,"parent_id":null,"own_thread":false},"setup":{"rule_set":"classic","pace":"daily","house":{"target":null,"hand_size":2,"draw_until_fit":null,"draw_by_choice":null,"reshuffle":null,"action_cards":null,"chaining":null,"eight_value":null,"ace_value":null,"face_value":null,"rounds":1},"auto_play":"off"},"seats":[{"name":"Dave","user_id":1456074443980800017,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"stage_result":null,"has_moved":false,"username":"Dave","holiday":null,"days_waited":0}],"opened_at":1767225668.009013,"id":17,"status":"lobby","ending":null,"tournament_id":null,"daily":false,"hints_allowed":true,"hinted":false,"sealed_until":0.0,"dealt_at":0.0,"moved_at":0.0,"ended_at":0.0,"checkpoint":null,"log":[],"authors":"","seen_round":0,"recaps":[],"votes":[],"guests":{"invitation_only":false,"invited":["c410ee49"],"barred":[],"arrivals":[],"requests":[]},"gave_way":false,"rematch_id":null,"clock":{"alarm":"tell_host","alarm_at":1767290468.009013,"turn":null,"waiting_on":null,"deadline":1767312068.009013,"stopped_at":null,"notice_at":null,"told":false},"downtime":0.0}','{"owed":{},"pending":{},"news":[],"last_number":3,"mentions":[],"summaries":[],"dealer_seat":null,"watched":true,"held_until":null,"table_id":1456074729231220761,"old_table_id":null,"lasting_hand":null,"posted_at":1767225668.009013,"table_after":1767225668.009013,"blocked_since":null,"missing_permissions":[]}',2,0);
INSERT INTO "games" VALUES(18,1456074443980800010,1456074729231220764,'lobby',4,1.76722572800901293755e+09,2,'{"place":{"guild_id":1456074443980800010,"channel_id":1456074729231220764,"guild_name":"Card Club","channel_name":"table","language":"en","owner_id":null,"parent_id":null,"own_thread":false},"setup":{"rule_set":"classic","pace":"daily","house":{"target":null,"hand_size":2,"draw_until_fit":null,"draw_by_choice":null,"reshuffle":null,"action_cards":null,"chaining":null,"eight_value":null,"ace_value":null,"face_value":null,"rounds":1},"auto_play":"off"},"seats":[{"name":"Bob","user_id":1456074443980800015,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"stage_result":null,"has_moved":false,"username":"Bob","holiday":null,"days_waited":0},{"name":"Dave","user_id":1456074443980800017,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"stage_result":null,"has_moved":false,"username":"Dave","holiday":null,"days_waited":0}],"opened_at":1767225668.009013,"id":18,"status":"lobby","ending":null,"tournament_id":null,"daily":false,"hints_allowed":true,"hinted":false,"sealed_until":0.0,"dealt_at":0.0,"moved_at":0.0,"ended_at":0.0,"checkpoint":null,"log":[],"authors":"","seen_round":0,"recaps":[],"votes":[],"guests":{"invitation_only":false,"invited":[],"barred":[],"arrivals":["ba9d3b08"],"requests":[]},"gave_way":false,"rematch_id":null,"clock":{"alarm":"tell_host","alarm_at":1767225728.009013,"turn":null,"waiting_on":null,"deadline":1767312068.009013,"stopped_at":null,"notice_at":null,"told":false},"downtime":0.0}','{"owed":{},"pending":{},"news":[],"last_number":2,"mentions":[],"summaries":[],"dealer_seat":null,"watched":true,"held_until":null,"table_id":1456074729231220767,"old_table_id":null,"lasting_hand":null,"posted_at":1767225668.009013,"table_after":1767225668.009013,"blocked_since":null,"missing_permissions":[]}',2,0);
INSERT INTO "games" VALUES(19,1456074443980800010,1456074729231220770,'playing',13,1.76729046800901293755e+09,2,'{"place":{"guild_id":1456074443980800010,"channel_id":1456074729231220770,"guild_name":"Card Club","channel_name":"table","language":"en","owner_id":null,"parent_id":null,"own_thread":false},"setup":{"rule_set":"classic","pace":"daily","house":{"target":null,"hand_size":2,"draw_until_fit":null,"draw_by_choice":null,"reshuffle":null,"action_cards":null,"chaining":null,"eight_value":null,"ace_value":null,"face_value":null,"rounds":1},"auto_play":"off"},"seats":[{"name":"Bob","user_id":1456074443980800015,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"stage_result":null,"has_moved":false,"username":"Bob","holiday":{"began_at":1767225668.009013,"until":1767398468.009013,"waits_until":null},"days_waited":0},{"name":"Carol","user_id":1456074443980800016,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"stage_result":null,"has_moved":false,"username":"Carol","holiday":null,"days_waited":0},{"name":"Dave","user_id":1456074443980800017,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"stage_result":null,"has_moved":false,"username":"Dave","holiday":null,"days_waited":0}],"opened_at":1767225668.009013,"id":19,"status":"playing","ending":null,"tournament_id":null,"daily":false,"hints_allowed":true,"hinted":false,"sealed_until":0.0,"dealt_at":1767225668.009013,"moved_at":0.0,"ended_at":0.0,"checkpoint":{"rules":{"hand_size":2,"two_player_hand_size":2,"target":null,"rounds":1,"draw_until_fit":true,"draw_by_choice":false,"reshuffle":false,"action_cards":"none","chaining":"none","doubled":false,"eight_value":50,"ace_value":1,"face_value":10},"seed":"seed17","target":0,"totals":[0,0,0],"dealer":2,"round_number":1,"step":0,"left_in_hand":[0,0,0]},"log":["7S"],"authors":"s","seen_round":1,"recaps":[],"votes":[["pause",0]],"guests":{"invitation_only":false,"invited":[],"barred":[],"arrivals":["9b35368a","ba9d3b08"],"requests":[]},"gave_way":false,"rematch_id":null,"clock":{"alarm":"remind","alarm_at":1767290468.009013,"turn":[1,1],"waiting_on":1456074443980800016,"deadline":1767312068.009013,"stopped_at":null,"notice_at":null,"told":true},"downtime":0.0}','{"owed":{},"pending":{},"news":[],"last_number":14,"mentions":[],"summaries":[],"dealer_seat":0,"watched":true,"held_until":null,"table_id":1456074729231220787,"old_table_id":null,"lasting_hand":null,"posted_at":1767225668.009013,"table_after":1767225668.009013,"blocked_since":null,"missing_permissions":[]}',2,0);
CREATE TABLE "installation" (
	id INTEGER NOT NULL, 
	commands_digest TEXT, 
	PRIMARY KEY (id)
);
INSERT INTO "installation" VALUES(1,'c89d7b2290d6d2a26976f928809220f662d23d04a7e27b3c0fdf5f75e6d5557b');
CREATE TABLE jobs (
	kind TEXT NOT NULL, 
	"key" BIGINT NOT NULL, 
	due_at DOUBLE NOT NULL, 
	running BOOLEAN DEFAULT 0 NOT NULL, 
	asked_at DOUBLE, 
	PRIMARY KEY (kind, "key")
);
INSERT INTO "jobs" VALUES('monthly seasons',0,1769904000.0,0,NULL);
INSERT INTO "jobs" VALUES('daily',20454,1767312000.0,0,NULL);
INSERT INTO "jobs" VALUES('archive thread',13,1.76722570001103401184e+09,0,NULL);
INSERT INTO "jobs" VALUES('tournament-stage',2,1.76731204301408100128e+09,0,NULL);
INSERT INTO "jobs" VALUES('archive thread',14,1.7672257040150809288e+09,0,NULL);
INSERT INTO "jobs" VALUES('tournament-stage',3,1.76723284501608300209e+09,0,NULL);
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
	dm_explained BOOLEAN NOT NULL, quiet_offered BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "people" VALUES(1456074443980800015,1,1,0,0,1,NULL,NULL,'Europe/Paris',NULL,'en-US',1456074452377796617,NULL,0,1);
INSERT INTO "people" VALUES(1456074443980800014,1,1,0,0,0,NULL,NULL,NULL,NULL,'en-US',1456074452377796618,NULL,0,1);
INSERT INTO "people" VALUES(1456074443980800016,1,1,0,0,0,NULL,NULL,NULL,NULL,'en-US',1456074460778987535,NULL,0,1);
INSERT INTO "people" VALUES(1456074443980800017,1,1,0,0,0,NULL,NULL,NULL,NULL,'en-US',1456074469175984139,NULL,0,1);
INSERT INTO "people" VALUES(1456074443980800018,1,1,0,0,0,NULL,NULL,NULL,NULL,'en-US',1456074624394592260,NULL,0,1);
INSERT INTO "people" VALUES(1456074443980800019,1,1,0,0,0,NULL,NULL,NULL,NULL,'en-US',1456074624394592265,NULL,0,1);
INSERT INTO "people" VALUES(1456074443980800020,1,1,0,0,0,NULL,NULL,NULL,NULL,'en-US',1456074624394592274,NULL,0,0);
CREATE TABLE players (
	user_id BIGINT NOT NULL, 
	guild_id BIGINT NOT NULL, 
	name TEXT NOT NULL, 
	played_at DOUBLE NOT NULL, username TEXT DEFAULT '' NOT NULL, 
	PRIMARY KEY (user_id, guild_id)
)
 WITHOUT ROWID

;
INSERT INTO "players" VALUES(1456074443980800014,1456074443980800010,'Alice',1.7672256440150809288e+09,'Alice');
INSERT INTO "players" VALUES(1456074443980800015,1456074443980800010,'Bob',1.76722564001103401184e+09,'Bob');
INSERT INTO "players" VALUES(1456074443980800016,1456074443980800010,'Carol',1.76722564001103401184e+09,'Carol');
INSERT INTO "players" VALUES(1456074443980800017,1456074443980800010,'Dave',1.7672256440150809288e+09,'Dave');
INSERT INTO "players" VALUES(1456074443980800018,1456074443980800010,'Erin',1.7672256440150809288e+09,'Erin');
INSERT INTO "players" VALUES(1456074443980800019,1456074443980800010,'Frank',1.7672256440150809288e+09,'Frank');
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
	rating INTEGER, level TEXT, 
	PRIMARY KEY (user_id, guild_id, league, game_id)
)
 WITHOUT ROWID

;
INSERT INTO "results" VALUES(1456074443980800014,1456074443980800010,'people',1,1.76722560200200104713e+09,'classic',2,0,0,963,NULL);
INSERT INTO "results" VALUES(1456074443980800014,1456074443980800010,'people',2,1.76722560300400590897e+09,'classic',1,10,10,1039,NULL);
INSERT INTO "results" VALUES(1456074443980800014,1456074443980800010,'people',3,1767225604.00501,'classic',1,39,39,1099,NULL);
INSERT INTO "results" VALUES(1456074443980800014,1456074443980800010,'people',5,1.76722560600701189041e+09,'classic',2,0,0,1055,NULL);
INSERT INTO "results" VALUES(1456074443980800014,1456074443980800010,'people',13,1.76722564001103401184e+09,'classic',1,55,55,1110,NULL);
INSERT INTO "results" VALUES(1456074443980800014,1456074443980800010,'people',14,1.7672256440150809288e+09,'classic',4,0,0,1051,NULL);
INSERT INTO "results" VALUES(1456074443980800015,-1,'computers',8,1.76722560800901508331e+09,'classic',2,0,0,NULL,'normal');
INSERT INTO "results" VALUES(1456074443980800015,1456074443980800010,'people',1,1.76722560200200104713e+09,'classic',1,3,3,1069,NULL);
INSERT INTO "results" VALUES(1456074443980800015,1456074443980800010,'people',2,1.76722560300400590897e+09,'classic',2,0,0,1022,NULL);
INSERT INTO "results" VALUES(1456074443980800015,1456074443980800010,'people',13,1.76722564001103401184e+09,'classic',2,0,0,1053,NULL);
INSERT INTO "results" VALUES(1456074443980800016,1456074443980800010,'people',3,1767225604.00501,'classic',2,0,0,964,NULL);
INSERT INTO "results" VALUES(1456074443980800016,1456074443980800010,'people',5,1.76722560600701189041e+09,'classic',1,52,52,1042,NULL);
INSERT INTO "results" VALUES(1456074443980800016,1456074443980800010,'people',13,1.76722564001103401184e+09,'classic',3,0,0,989,NULL);
INSERT INTO "results" VALUES(1456074443980800017,1456074443980800010,'people',14,1.7672256440150809288e+09,'classic',1,65,65,1062,NULL);
INSERT INTO "results" VALUES(1456074443980800018,1456074443980800010,'people',14,1.7672256440150809288e+09,'classic',2,0,0,1043,NULL);
INSERT INTO "results" VALUES(1456074443980800019,1456074443980800010,'people',14,1.7672256440150809288e+09,'classic',3,0,0,1014,NULL);
CREATE TABLE rounds (
	game_id INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	log TEXT NOT NULL, 
	totals TEXT NOT NULL, 
	PRIMARY KEY (game_id, number), 
	FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "rounds" VALUES(1,1,'KS 7S draw 7D 9D','3 0');
INSERT INTO "rounds" VALUES(2,1,'draw 8D=S 8C=S 3S draw KS QS','10 0');
INSERT INTO "rounds" VALUES(3,1,'draw 8C=C 3C 8H=S draw 4S draw 8D=S 5S','39 0 0');
INSERT INTO "rounds" VALUES(5,1,'draw 9H draw JH JS AS 10S draw 4S 4D AD draw 5D 2D draw 8D=S draw 5S 6S 6C KC AC draw 8H=S draw 9S draw 8C=S draw 2S draw KS KH 7H AH draw 5H 2H draw 8S=S draw QS 7S 7C draw 3C 2C draw pass 4C pass 4H 3H 6H pass 10H 10D 10C pass 5C pass 9C pass JC JD 3D 3S','0 52');
INSERT INTO "rounds" VALUES(8,1,'QC 7C draw AC draw KC draw KD QD 9D draw 7D draw JD JC draw JH 7H','0 11');
INSERT INTO "rounds" VALUES(11,1,'4C 7C 6C draw 8C=S 10S 5S draw 4S 2S draw 2H 9H 10H QH','0 16');
INSERT INTO "rounds" VALUES(11,2,'draw 2C JC JD JH 2H 10H 10D draw 8D=C draw 10C 5C 5D 5H AH 4H 4S 3S 3D draw KD 7D 7C draw 8S=D draw 6D draw 2D 2S 9S 10S draw KS 5S draw 7S 6S draw QS AS AD draw 8C=C QC draw 6C KC draw 8H=C 9C pass 9D pass QD pass 4D pass 4C pass 3C 3H QH 6H KH pass 9H pass 7H','0 26');
INSERT INTO "rounds" VALUES(13,1,'AH 4H 10H 8S=S 4S 9S 3S 6S draw 2S draw 8C=S 7S 7C 4C draw 2C 3C 9C','55 0 0');
INSERT INTO "rounds" VALUES(14,1,'4S draw 8H=S 6S 6H JH JC draw KC AC AD 6D 2D QD QH draw 10H 5H 8S=S JS','0 65 0 0');
CREATE TABLE seasons (
	guild_id BIGINT NOT NULL, 
	number INTEGER NOT NULL, 
	ended_at DOUBLE NOT NULL, 
	PRIMARY KEY (guild_id, number)
);
INSERT INTO "seasons" VALUES(1456074443980800010,1,1.767225603003002882e+09);
CREATE TABLE seats (
	game_id INTEGER NOT NULL, 
	seat INTEGER NOT NULL, 
	user_id BIGINT, 
	total INTEGER NOT NULL, 
	playing BOOLEAN NOT NULL, 
	PRIMARY KEY (game_id, seat), 
	FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "seats" VALUES(1,0,1456074443980800015,3,0);
INSERT INTO "seats" VALUES(1,1,1456074443980800014,0,0);
INSERT INTO "seats" VALUES(2,0,1456074443980800014,10,0);
INSERT INTO "seats" VALUES(2,1,1456074443980800015,0,0);
INSERT INTO "seats" VALUES(3,0,1456074443980800014,39,0);
INSERT INTO "seats" VALUES(3,1,1456074443980800015,0,0);
INSERT INTO "seats" VALUES(3,2,1456074443980800016,0,0);
INSERT INTO "seats" VALUES(4,0,1456074443980800016,0,1);
INSERT INTO "seats" VALUES(4,1,1456074443980800017,0,1);
INSERT INTO "seats" VALUES(5,0,1456074443980800014,0,0);
INSERT INTO "seats" VALUES(5,1,1456074443980800016,52,0);
INSERT INTO "seats" VALUES(6,0,1456074443980800016,0,1);
INSERT INTO "seats" VALUES(6,1,NULL,0,0);
INSERT INTO "seats" VALUES(7,0,1456074443980800014,0,1);
INSERT INTO "seats" VALUES(7,1,1456074443980800016,0,1);
INSERT INTO "seats" VALUES(8,0,1456074443980800015,0,0);
INSERT INTO "seats" VALUES(8,1,NULL,11,0);
INSERT INTO "seats" VALUES(9,0,1456074443980800015,0,1);
INSERT INTO "seats" VALUES(9,1,NULL,0,0);
INSERT INTO "seats" VALUES(10,0,1456074443980800014,0,1);
INSERT INTO "seats" VALUES(10,1,NULL,0,0);
INSERT INTO "seats" VALUES(11,0,1456074443980800015,0,0);
INSERT INTO "seats" VALUES(11,1,NULL,26,0);
INSERT INTO "seats" VALUES(12,0,1456074443980800014,0,1);
INSERT INTO "seats" VALUES(12,1,NULL,0,0);
INSERT INTO "seats" VALUES(13,0,1456074443980800014,55,0);
INSERT INTO "seats" VALUES(13,1,1456074443980800016,0,0);
INSERT INTO "seats" VALUES(13,2,1456074443980800015,0,0);
INSERT INTO "seats" VALUES(15,0,1456074443980800020,0,1);
INSERT INTO "seats" VALUES(15,1,1456074443980800016,0,1);
INSERT INTO "seats" VALUES(15,2,1456074443980800015,0,1);
INSERT INTO "seats" VALUES(14,0,1456074443980800018,0,0);
INSERT INTO "seats" VALUES(14,1,1456074443980800017,65,0);
INSERT INTO "seats" VALUES(14,2,1456074443980800014,0,0);
INSERT INTO "seats" VALUES(14,3,1456074443980800019,0,0);
INSERT INTO "seats" VALUES(16,0,1456074443980800014,0,1);
INSERT INTO "seats" VALUES(16,1,1456074443980800016,0,1);
INSERT INTO "seats" VALUES(17,0,1456074443980800017,0,1);
INSERT INTO "seats" VALUES(18,0,1456074443980800015,0,1);
INSERT INTO "seats" VALUES(18,1,1456074443980800017,0,1);
INSERT INTO "seats" VALUES(19,0,1456074443980800015,0,1);
INSERT INTO "seats" VALUES(19,1,1456074443980800016,0,1);
INSERT INTO "seats" VALUES(19,2,1456074443980800017,0,1);
CREATE TABLE servers (
	id BIGINT NOT NULL, 
	setup TEXT, 
	language TEXT, 
	removed_at DOUBLE, threads BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "servers" VALUES(1456074443980800010,NULL,NULL,NULL,0);
CREATE TABLE shards (
	id INTEGER NOT NULL, 
	up BOOLEAN NOT NULL, 
	alive_at DOUBLE, 
	downtime DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "shards" VALUES(0,0,1.76722566901001310349e+09,0.0);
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
INSERT INTO "tallies" VALUES(1456074443980800014,1456074443980800010,'people','any','all',0,6,3,104,2.39469100615421908174e+01,7.1380107515038906385e+00,1051,0.5);
INSERT INTO "tallies" VALUES(1456074443980800014,1456074443980800010,'people','any','month',24313,6,3,104,2.39469100615421908174e+01,7.1380107515038906385e+00,1051,0.5);
INSERT INTO "tallies" VALUES(1456074443980800014,1456074443980800010,'people','any','season',1,1,0,0,2.23646105068595026921e+01,8.06590141354368,963,NULL);
INSERT INTO "tallies" VALUES(1456074443980800014,1456074443980800010,'people','any','season',2,5,3,104,2.5352952111418414205e+01,7.32111833125794131405e+00,1068,0.6);
INSERT INTO "tallies" VALUES(1456074443980800014,1456074443980800010,'people','any','week',2922,6,3,104,2.39469100615421908174e+01,7.1380107515038906385e+00,1051,0.5);
INSERT INTO "tallies" VALUES(1456074443980800014,1456074443980800010,'people','classic','all',0,6,3,104,2.39469100615421908174e+01,7.1380107515038906385e+00,1051,0.5);
INSERT INTO "tallies" VALUES(1456074443980800014,1456074443980800010,'people','classic','month',24313,6,3,104,2.39469100615421908174e+01,7.1380107515038906385e+00,1051,0.5);
INSERT INTO "tallies" VALUES(1456074443980800014,1456074443980800010,'people','classic','season',1,1,0,0,2.23646105068595026921e+01,8.06590141354368,963,NULL);
INSERT INTO "tallies" VALUES(1456074443980800014,1456074443980800010,'people','classic','season',2,5,3,104,2.5352952111418414205e+01,7.32111833125794131405e+00,1068,0.6);
INSERT INTO "tallies" VALUES(1456074443980800014,1456074443980800010,'people','classic','week',2922,6,3,104,2.39469100615421908174e+01,7.1380107515038906385e+00,1051,0.5);
INSERT INTO "tallies" VALUES(1456074443980800015,0,'people','any','all',0,3,1,3,NULL,NULL,NULL,NULL);
INSERT INTO "tallies" VALUES(1456074443980800015,0,'people','any','month',24313,3,1,3,NULL,NULL,NULL,NULL);
INSERT INTO "tallies" VALUES(1456074443980800015,0,'people','any','week',2922,3,1,3,NULL,NULL,NULL,NULL);
INSERT INTO "tallies" VALUES(1456074443980800015,0,'people','classic','all',0,3,1,3,NULL,NULL,NULL,NULL);
INSERT INTO "tallies" VALUES(1456074443980800015,0,'people','classic','month',24313,3,1,3,NULL,NULL,NULL,NULL);
INSERT INTO "tallies" VALUES(1456074443980800015,0,'people','classic','week',2922,3,1,3,NULL,NULL,NULL,NULL);
INSERT INTO "tallies" VALUES(1456074443980800015,1456074443980800010,'people','any','all',0,3,1,3,2.53596255941194428374e+01,7.5650732569688665663e+00,1053,NULL);
INSERT INTO "tallies" VALUES(1456074443980800015,1456074443980800010,'people','any','month',24313,3,1,3,2.53596255941194428374e+01,7.5650732569688665663e+00,1053,NULL);
INSERT INTO "tallies" VALUES(1456074443980800015,1456074443980800010,'people','any','season',1,1,1,3,2.76353894931404973079e+01,8.06590141354368,1069,NULL);
INSERT INTO "tallies" VALUES(1456074443980800015,1456074443980800010,'people','any','season',2,2,0,0,23.5431731047942,7.80088107939593644602e+00,1003,NULL);
INSERT INTO "tallies" VALUES(1456074443980800015,1456074443980800010,'people','any','week',2922,3,1,3,2.53596255941194428374e+01,7.5650732569688665663e+00,1053,NULL);
INSERT INTO "tallies" VALUES(1456074443980800015,1456074443980800010,'people','classic','all',0,3,1,3,2.53596255941194428374e+01,7.5650732569688665663e+00,1053,NULL);
INSERT INTO "tallies" VALUES(1456074443980800015,1456074443980800010,'people','classic','month',24313,3,1,3,2.53596255941194428374e+01,7.5650732569688665663e+00,1053,NULL);
INSERT INTO "tallies" VALUES(1456074443980800015,1456074443980800010,'people','classic','season',1,1,1,3,2.76353894931404973079e+01,8.06590141354368,1069,NULL);
INSERT INTO "tallies" VALUES(1456074443980800015,1456074443980800010,'people','classic','season',2,2,0,0,23.5431731047942,7.80088107939593644602e+00,1003,NULL);
INSERT INTO "tallies" VALUES(1456074443980800015,1456074443980800010,'people','classic','week',2922,3,1,3,2.53596255941194428374e+01,7.5650732569688665663e+00,1053,NULL);
INSERT INTO "tallies" VALUES(1456074443980800016,1456074443980800010,'people','any','all',0,3,1,52,2.20296756241218574246e+01,7.53118291982999732426e+00,989,NULL);
INSERT INTO "tallies" VALUES(1456074443980800016,1456074443980800010,'people','any','month',24313,3,1,52,2.20296756241218574246e+01,7.53118291982999732426e+00,989,NULL);
INSERT INTO "tallies" VALUES(1456074443980800016,1456074443980800010,'people','any','season',2,3,1,52,2.2269535855476213726e+01,7.56936589187032,991,NULL);
INSERT INTO "tallies" VALUES(1456074443980800016,1456074443980800010,'people','any','week',2922,3,1,52,2.20296756241218574246e+01,7.53118291982999732426e+00,989,NULL);
INSERT INTO "tallies" VALUES(1456074443980800016,1456074443980800010,'people','classic','all',0,3,1,52,2.20296756241218574246e+01,7.53118291982999732426e+00,989,NULL);
INSERT INTO "tallies" VALUES(1456074443980800016,1456074443980800010,'people','classic','month',24313,3,1,52,2.20296756241218574246e+01,7.53118291982999732426e+00,989,NULL);
INSERT INTO "tallies" VALUES(1456074443980800016,1456074443980800010,'people','classic','season',2,3,1,52,2.2269535855476213726e+01,7.56936589187032,991,NULL);
INSERT INTO "tallies" VALUES(1456074443980800016,1456074443980800010,'people','classic','week',2922,3,1,52,2.20296756241218574246e+01,7.53118291982999732426e+00,989,NULL);
INSERT INTO "tallies" VALUES(1456074443980800017,1456074443980800010,'people','any','all',0,1,1,65,2.78948149231017730187e+01,8.26007745605194187988e+00,1062,NULL);
INSERT INTO "tallies" VALUES(1456074443980800017,1456074443980800010,'people','any','month',24313,1,1,65,2.78948149231017730187e+01,8.26007745605194187988e+00,1062,NULL);
INSERT INTO "tallies" VALUES(1456074443980800017,1456074443980800010,'people','any','season',2,1,1,65,2.79068819296939309993e+01,8.2624502177412839643e+00,1062,NULL);
INSERT INTO "tallies" VALUES(1456074443980800017,1456074443980800010,'people','any','week',2922,1,1,65,2.78948149231017730187e+01,8.26007745605194187988e+00,1062,NULL);
INSERT INTO "tallies" VALUES(1456074443980800017,1456074443980800010,'people','classic','all',0,1,1,65,2.78948149231017730187e+01,8.26007745605194187988e+00,1062,NULL);
INSERT INTO "tallies" VALUES(1456074443980800017,1456074443980800010,'people','classic','month',24313,1,1,65,2.78948149231017730187e+01,8.26007745605194187988e+00,1062,NULL);
INSERT INTO "tallies" VALUES(1456074443980800017,1456074443980800010,'people','classic','season',2,1,1,65,2.79068819296939309993e+01,8.2624502177412839643e+00,1062,NULL);
INSERT INTO "tallies" VALUES(1456074443980800017,1456074443980800010,'people','classic','week',2922,1,1,65,2.78948149231017730187e+01,8.26007745605194187988e+00,1062,NULL);
INSERT INTO "tallies" VALUES(1456074443980800018,1456074443980800010,'people','any','all',0,1,0,0,2.66790460033156584529e+01,8.1719344049509849981e+00,1043,NULL);
INSERT INTO "tallies" VALUES(1456074443980800018,1456074443980800010,'people','any','month',24313,1,0,0,2.66790460033156584529e+01,8.1719344049509849981e+00,1043,NULL);
INSERT INTO "tallies" VALUES(1456074443980800018,1456074443980800010,'people','any','season',2,1,0,0,2.67398506711000152336e+01,8.17723977780233646229e+00,1044,NULL);
INSERT INTO "tallies" VALUES(1456074443980800018,1456074443980800010,'people','any','week',2922,1,0,0,2.66790460033156584529e+01,8.1719344049509849981e+00,1043,NULL);
INSERT INTO "tallies" VALUES(1456074443980800018,1456074443980800010,'people','classic','all',0,1,0,0,2.66790460033156584529e+01,8.1719344049509849981e+00,1043,NULL);
INSERT INTO "tallies" VALUES(1456074443980800018,1456074443980800010,'people','classic','month',24313,1,0,0,2.66790460033156584529e+01,8.1719344049509849981e+00,1043,NULL);
INSERT INTO "tallies" VALUES(1456074443980800018,1456074443980800010,'people','classic','season',2,1,0,0,2.67398506711000152336e+01,8.17723977780233646229e+00,1044,NULL);
INSERT INTO "tallies" VALUES(1456074443980800018,1456074443980800010,'people','classic','week',2922,1,0,0,2.66790460033156584529e+01,8.1719344049509849981e+00,1043,NULL);
INSERT INTO "tallies" VALUES(1456074443980800019,1456074443980800010,'people','any','all',0,1,0,0,2.48950228603767698132e+01,8.06966457738985,1014,NULL);
INSERT INTO "tallies" VALUES(1456074443980800019,1456074443980800010,'people','any','month',24313,1,0,0,2.48950228603767698132e+01,8.06966457738985,1014,NULL);
INSERT INTO "tallies" VALUES(1456074443980800019,1456074443980800010,'people','any','season',2,1,0,0,2.50554873214409603577e+01,8.07729773445433174572e+00,1016,NULL);
INSERT INTO "tallies" VALUES(1456074443980800019,1456074443980800010,'people','any','week',2922,1,0,0,2.48950228603767698132e+01,8.06966457738985,1014,NULL);
INSERT INTO "tallies" VALUES(1456074443980800019,1456074443980800010,'people','classic','all',0,1,0,0,2.48950228603767698132e+01,8.06966457738985,1014,NULL);
INSERT INTO "tallies" VALUES(1456074443980800019,1456074443980800010,'people','classic','month',24313,1,0,0,2.48950228603767698132e+01,8.06966457738985,1014,NULL);
INSERT INTO "tallies" VALUES(1456074443980800019,1456074443980800010,'people','classic','season',2,1,0,0,2.50554873214409603577e+01,8.07729773445433174572e+00,1016,NULL);
INSERT INTO "tallies" VALUES(1456074443980800019,1456074443980800010,'people','classic','week',2922,1,0,0,2.48950228603767698132e+01,8.06966457738985,1014,NULL);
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
INSERT INTO "tournament_entries" VALUES(1456074443980800023,1,1,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tournament_entries" VALUES(1456074443980800014,1,0,NULL,'Alice','Alice',1,24);
INSERT INTO "tournament_entries" VALUES(1456074443980800015,1,0,NULL,'Bob','Bob',2,12);
INSERT INTO "tournament_entries" VALUES(1456074443980800016,1,0,NULL,'Carol','Carol',3,0);
INSERT INTO "tournament_entries" VALUES(1456074443980800023,2,1,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tournament_entries" VALUES(1456074443980800014,2,0,NULL,'Alice','Alice',NULL,NULL);
INSERT INTO "tournament_entries" VALUES(1456074443980800015,2,0,NULL,'Bob','Bob',NULL,NULL);
INSERT INTO "tournament_entries" VALUES(1456074443980800016,2,0,NULL,'Carol','Carol',NULL,NULL);
INSERT INTO "tournament_entries" VALUES(1456074443980800017,2,0,NULL,'Dave','Dave',NULL,NULL);
INSERT INTO "tournament_entries" VALUES(1456074443980800018,2,0,NULL,'Erin','Erin',NULL,NULL);
INSERT INTO "tournament_entries" VALUES(1456074443980800019,2,0,NULL,'Frank','Frank',NULL,NULL);
INSERT INTO "tournament_entries" VALUES(1456074443980800020,2,0,NULL,'Grace','Grace',NULL,NULL);
INSERT INTO "tournament_entries" VALUES(1456074443980800014,3,0,NULL,'Alice','Alice',NULL,NULL);
INSERT INTO "tournament_entries" VALUES(1456074443980800015,3,1,'Europe/Paris','Bob','Bob',NULL,NULL);
INSERT INTO "tournament_entries" VALUES(1456074443980800016,3,0,NULL,'Carol','Carol',NULL,NULL);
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
INSERT INTO "tournaments" VALUES(1,1456074443980800010,1456074443980800013,'Finished Cup',1.76722564001103496552e+09,8,'{"terms":{"name":"Finished Cup","setup":{"rule_set":"classic","pace":"daily","house":{"target":null,"hand_size":null,"draw_until_fit":null,"draw_by_choice":null,"reshuffle":null,"action_cards":null,"chaining":null,"eight_value":null,"ace_value":null,"face_value":null,"rounds":1},"auto_play":"forced"},"stages":1,"starts_at":null,"weekly":false,"time_zone":null},"place":{"guild_id":1456074443980800010,"channel_id":1456074443980800013,"guild_name":"Card Club","channel_name":"games","language":"en","owner_id":null,"parent_id":null,"own_thread":false},"organiser_id":1456074443980800023,"opened_at":1767225609.010015,"seed":"seed10","entrants":[{"player":{"id":1456074443980800014,"name":"Alice","username":"Alice"},"withdrawn":false},{"player":{"id":1456074443980800015,"name":"Bob","username":"Bob"},"withdrawn":false},{"player":{"id":1456074443980800016,"name":"Carol","username":"Carol"},"withdrawn":false}],"tables":[{"stage":1,"number":1,"entrants":[0,2,1],"thread_id":1456074607600599042,"game_id":13,"scores":[{"points":24,"card_points":55},{"points":0,"card_points":0},{"points":12,"card_points":0}],"counts":true,"finished_a_round":true,"stalled_at_step":null}],"barred":[],"stage":1,"blocked_since":null,"empty_weeks":0,"outcome":"completed","ended_at":1767225640.011035}','{"message_id":1456074481771479042,"messages":1,"version":8,"at":1767225640.011037,"end_announced":true}');
INSERT INTO "tournaments" VALUES(2,1456074443980800010,1456074443980800013,'Running Cup',NULL,12,'{"terms":{"name":"Running Cup","setup":{"rule_set":"classic","pace":"daily","house":{"target":null,"hand_size":null,"draw_until_fit":null,"draw_by_choice":null,"reshuffle":null,"action_cards":null,"chaining":null,"eight_value":null,"ace_value":null,"face_value":null,"rounds":1},"auto_play":"forced"},"stages":2,"starts_at":null,"weekly":false,"time_zone":null},"place":{"guild_id":1456074443980800010,"channel_id":1456074443980800013,"guild_name":"Card Club","channel_name":"games","language":"en","owner_id":null,"parent_id":null,"own_thread":false},"organiser_id":1456074443980800023,"opened_at":1767225641.012038,"seed":"seed12","entrants":[{"player":{"id":1456074443980800014,"name":"Alice","username":"Alice"},"withdrawn":false},{"player":{"id":1456074443980800015,"name":"Bob","username":"Bob"},"withdrawn":false},{"player":{"id":1456074443980800016,"name":"Carol","username":"Carol"},"withdrawn":false},{"player":{"id":1456074443980800017,"name":"Dave","username":"Dave"},"withdrawn":false},{"player":{"id":1456074443980800018,"name":"Erin","username":"Erin"},"withdrawn":false},{"player":{"id":1456074443980800019,"name":"Frank","username":"Frank"},"withdrawn":false},{"player":{"id":1456074443980800020,"name":"Grace","username":"Grace"},"withdrawn":false}],"tables":[{"stage":1,"number":1,"entrants":[4,3,0,5],"thread_id":1456074624394592258,"game_id":14,"scores":[{"points":16,"card_points":0},{"points":24,"card_points":65},{"points":0,"card_points":0},{"points":8,"card_points":0}],"counts":true,"finished_a_round":true,"stalled_at_step":null},{"stage":1,"number":2,"entrants":[6,2,1],"thread_id":1456074624394592272,"game_id":15,"scores":null,"counts":true,"finished_a_round":false,"stalled_at_step":null}],"barred":[],"stage":1,"blocked_since":null,"empty_weeks":0,"outcome":null,"ended_at":0.0}','{"message_id":1456074615997595650,"messages":1,"version":12,"at":1767225644.015082,"end_announced":false}');
INSERT INTO "tournaments" VALUES(3,1456074443980800010,1456074443980800013,'Weekly Cup',NULL,4,'{"terms":{"name":"Weekly Cup","setup":{"rule_set":"classic","pace":"daily","house":{"target":null,"hand_size":null,"draw_until_fit":null,"draw_by_choice":null,"reshuffle":null,"action_cards":null,"chaining":null,"eight_value":null,"ace_value":null,"face_value":null,"rounds":2},"auto_play":"forced"},"stages":3,"starts_at":1767232845.016083,"weekly":true,"time_zone":"Europe/Paris"},"place":{"guild_id":1456074443980800010,"channel_id":1456074443980800013,"guild_name":"Card Club","channel_name":"games","language":"en","owner_id":null,"parent_id":null,"own_thread":false},"organiser_id":1456074443980800015,"opened_at":1767225645.016083,"seed":"seed15","entrants":[{"player":{"id":1456074443980800014,"name":"Alice","username":"Alice"},"withdrawn":false},{"player":{"id":1456074443980800015,"name":"Bob","username":"Bob"},"withdrawn":false},{"player":{"id":1456074443980800016,"name":"Carol","username":"Carol"},"withdrawn":false}],"tables":[],"barred":[],"stage":0,"blocked_since":null,"empty_weeks":0,"outcome":null,"ended_at":0.0}','{"message_id":1456074632791588866,"messages":1,"version":4,"at":1767225666.007013,"end_announced":false}');
CREATE TABLE unlisted (
	user_id BIGINT NOT NULL, 
	guild_id BIGINT NOT NULL, 
	reason TEXT NOT NULL, 
	PRIMARY KEY (user_id, guild_id, reason)
)
 WITHOUT ROWID

;
CREATE INDEX ix_seats_user ON seats (user_id, playing);
CREATE INDEX ix_servers_removed_at ON servers (removed_at);
CREATE INDEX ix_players_guild_id ON players (guild_id);
CREATE INDEX ix_tallies_rating ON tallies (guild_id, league, rule_set, period, number, rating, user_id);
CREATE INDEX ix_tallies_wins ON tallies (guild_id, league, rule_set, period, number, wins, user_id);
CREATE INDEX ix_tallies_win_rate ON tallies (guild_id, league, rule_set, period, number, win_rate, user_id);
CREATE INDEX ix_tallies_points ON tallies (guild_id, league, rule_set, period, number, points, user_id);
CREATE INDEX ix_games_guild_id ON games (guild_id);
CREATE INDEX ix_games_due ON games (urgency, due_at);
CREATE INDEX ix_tournaments_guild_id ON tournaments (guild_id);
CREATE INDEX ix_tournament_entries_tournament_id ON tournament_entries (tournament_id);
CREATE INDEX ix_unlisted_guild_id ON unlisted (guild_id);
CREATE INDEX ix_clubs_season_ends_at ON clubs (season_ends_at);
CREATE INDEX ix_clubs_role_chosen_by ON clubs (role_chosen_by);
CREATE INDEX ix_champions_guild_id ON champions (guild_id);
CREATE INDEX ix_club_duties_guild_id ON club_duties (guild_id);
CREATE INDEX ix_jobs_due_at ON jobs (due_at);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('games',19);
INSERT INTO "sqlite_sequence" VALUES('club_duties',10);
INSERT INTO "sqlite_sequence" VALUES('tournaments',3);
COMMIT;
