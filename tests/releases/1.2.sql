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
INSERT INTO "careers" VALUES(1,0,'people',1,0,65,-1,0,65,0);
INSERT INTO "careers" VALUES(1,100,'people',1,0,65,-1,0,65,0);
INSERT INTO "careers" VALUES(2,0,'people',1,1,382,1,1,198,0);
INSERT INTO "careers" VALUES(2,100,'people',1,1,382,1,1,198,0);
INSERT INTO "careers" VALUES(3,0,'people',1,0,0,-1,0,0,0);
INSERT INTO "careers" VALUES(3,100,'people',1,0,0,-1,0,0,0);
CREATE TABLE champions (
	user_id BIGINT NOT NULL, 
	guild_id BIGINT NOT NULL, 
	role_id BIGINT NOT NULL, 
	PRIMARY KEY (user_id, guild_id, role_id)
);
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
CREATE TABLE daily_attempts (
	user_id BIGINT NOT NULL, 
	day INTEGER NOT NULL, 
	game_id INTEGER NOT NULL, 
	score INTEGER, finished_at DOUBLE, finished INTEGER, score_sum INTEGER, best_score INTEGER, streak INTEGER, best_streak INTEGER, 
	PRIMARY KEY (user_id, day)
);
CREATE TABLE daily_deals (
	day INTEGER NOT NULL, 
	seed TEXT NOT NULL, 
	hard_score INTEGER, 
	PRIMARY KEY (day)
);
CREATE TABLE daily_entries (
	day INTEGER NOT NULL, 
	guild_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	PRIMARY KEY (day, guild_id, user_id)
);
CREATE TABLE daily_marks (
	day INTEGER NOT NULL, 
	mark TEXT NOT NULL, 
	PRIMARY KEY (day, mark)
);
CREATE TABLE daily_reminders (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	user_id BIGINT NOT NULL, 
	due_at DOUBLE NOT NULL, 
	ignored INTEGER NOT NULL, 
	UNIQUE (user_id)
);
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
INSERT INTO "games" VALUES(1,100,1000,'lobby',1,1.79891645962112402916e+09,3,'{"place":{"guild_id":100,"channel_id":1000,"guild_name":"Card Club","channel_name":"lobby","language":"en","owner_id":null,"parent_id":null,"own_thread":false},"setup":{"rule_set":"classic","pace":"daily","house":{"target":300,"hand_size":null,"draw_until_fit":null,"draw_by_choice":null,"reshuffle":null,"action_cards":null,"chaining":null,"eight_value":null,"ace_value":null,"face_value":null,"rounds":null,"draw_up_to":null,"short_deck":null,"jokers":null,"wild_on_wild":null,"runs":null,"plain_finish":null,"must_call":null,"lowest_wins":null,"card_effects":null},"auto_play":"forced"},"seats":[{"name":"Alice","user_id":1,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"","holiday":null,"days_waited":0},{"name":"Bob","user_id":2,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"","holiday":null,"days_waited":0},{"name":"Carol","user_id":3,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"","holiday":null,"days_waited":0},{"name":"Pip","user_id":null,"level":"easy","late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"","holiday":null,"days_waited":0}],"opened_at":1798916429.616558,"id":1,"status":"lobby","ending":null,"kind":"table","part_of":0,"closes_at":null,"hinted":false,"sealed_until":0.0,"dealt_at":0.0,"moved_at":0.0,"ended_at":0.0,"checkpoint":null,"log":[],"authors":"","seen_round":0,"recaps":[],"votes":[],"live_asked_at":0.0,"slow_pace":null,"moderators":[],"guests":{"invitation_only":false,"invited":[],"barred":[],"arrivals":["6d6f6a20","b431ab5b"],"requests":[],"offer":null},"lobby_notes":{"hours_ahead":[0,null,null],"tell_changes_at":null},"shares_channel":false,"rematch_of":null,"rematch_id":null,"clock":{"alarm":"tell_host","alarm_at":1798916489.616558,"turn":null,"waiting_on":null,"deadline":1799002829.616558,"stopped_at":null,"notice_at":null,"told":false,"told_at":0.0,"onlookers":[]},"downtime":0.0}','{"owed":{},"pending":{"0":{"kind":"edit","number":1,"due_at":1798916459.621124,"owner":"8498b57a","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null,"first_said":null,"corrects":0}},"news":[],"sent":[],"last_number":1,"mentions":[],"summaries":[],"dealer_seat":null,"watched":false,"held_until":null,"table_id":null,"old_table_id":null,"lasting_hand":null,"posted_at":0.0,"table_after":1798916431.621124,"blocked_since":null,"missing_permissions":[]}',0,0,NULL,NULL);
INSERT INTO "games" VALUES(2,100,1001,'playing',2,1.79891645962557196617e+09,3,'{"place":{"guild_id":100,"channel_id":1001,"guild_name":"Card Club","channel_name":"just dealt","language":"en","owner_id":null,"parent_id":null,"own_thread":false},"setup":{"rule_set":"classic","pace":"daily","house":{"target":300,"hand_size":null,"draw_until_fit":null,"draw_by_choice":null,"reshuffle":null,"action_cards":null,"chaining":null,"eight_value":null,"ace_value":null,"face_value":null,"rounds":null,"draw_up_to":null,"short_deck":null,"jokers":null,"wild_on_wild":null,"runs":null,"plain_finish":null,"must_call":null,"lowest_wins":null,"card_effects":null},"auto_play":"forced"},"seats":[{"name":"Alice","user_id":1,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":true,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"","holiday":null,"days_waited":0},{"name":"Bob","user_id":2,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"","holiday":null,"days_waited":0},{"name":"Carol","user_id":3,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"","holiday":null,"days_waited":0},{"name":"Pip","user_id":null,"level":"easy","late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"","holiday":null,"days_waited":0}],"opened_at":1798916429.623426,"id":2,"status":"playing","ending":null,"kind":"table","part_of":0,"closes_at":null,"hinted":false,"sealed_until":0.0,"dealt_at":1798916429.627267,"moved_at":0.0,"ended_at":0.0,"checkpoint":{"rules":{"hand_size":5,"two_player_hand_size":5,"target":300,"rounds":null,"draw_until_fit":true,"draw_by_choice":false,"reshuffle":false,"action_cards":"none","chaining":"none","doubled":false,"eight_value":50,"ace_value":1,"face_value":10,"card_effects":[["8","wild"]],"short_deck":false,"jokers":false,"draw_up_to":1,"wild_on_wild":true,"runs":false,"plain_finish":false,"must_call":false,"lowest_wins":false,"countdown":false},"seed":"b67af5b0e5f6adbe01312b9a160d0418","target":300,"totals":[0,0,0,0],"dealer":1,"round_number":1,"step":0,"left_in_hand":[0,0,0,0]},"log":[],"authors":"","seen_round":0,"recaps":[],"votes":[],"live_asked_at":0.0,"slow_pace":null,"moderators":[],"guests":{"invitation_only":false,"invited":[],"barred":[],"arrivals":["850c6779","a25adb8e"],"requests":[],"offer":null},"lobby_notes":{"hours_ahead":[],"tell_changes_at":null},"shares_channel":false,"rematch_of":null,"rematch_id":null,"clock":{"alarm":"remind","alarm_at":1798981229.627221,"turn":[1,0],"waiting_on":3,"deadline":1799002829.627221,"stopped_at":1798916429.627221,"notice_at":null,"told":true,"told_at":1798916429.627221,"onlookers":[]},"downtime":0.0}','{"owed":{"0":"repost","1":"deal"},"pending":{"0":{"kind":"edit","number":1,"due_at":1798916459.625572,"owner":"8498b57a","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null,"first_said":null,"corrects":0},"2":{"kind":"deal","number":2,"due_at":1798916459.627221,"owner":"8498b57a","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null,"first_said":{"standing":"","turn":""},"corrects":0},"3":{"kind":"deal","number":3,"due_at":1798916459.627221,"owner":"8498b57a","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null,"first_said":{"standing":"","turn":"(1, 0) daily"},"corrects":0}},"news":[],"sent":[],"last_number":3,"mentions":[],"summaries":[],"dealer_seat":null,"watched":true,"held_until":1798927200.0,"table_id":null,"old_table_id":null,"lasting_hand":null,"posted_at":0.0,"table_after":1798916431.625572,"blocked_since":null,"missing_permissions":[]}',0,0,NULL,NULL);
INSERT INTO "games" VALUES(3,100,1002,'playing',3,1.79891645963131189346e+09,3,'{"place":{"guild_id":100,"channel_id":1002,"guild_name":"Card Club","channel_name":"second round","language":"en","owner_id":null,"parent_id":null,"own_thread":false},"setup":{"rule_set":"hollywood","pace":"daily","house":{"target":300,"hand_size":null,"draw_until_fit":null,"draw_by_choice":null,"reshuffle":null,"action_cards":null,"chaining":null,"eight_value":null,"ace_value":null,"face_value":null,"rounds":null,"draw_up_to":null,"short_deck":null,"jokers":null,"wild_on_wild":null,"runs":null,"plain_finish":null,"must_call":null,"lowest_wins":null,"card_effects":null},"auto_play":"forced"},"seats":[{"name":"Alice","user_id":1,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":true,"dealt":true,"sat_out":false,"removed":false,"moderated":false,"own_choices":5,"missed_choices":0,"username":"","holiday":null,"days_waited":0},{"name":"Bob","user_id":2,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":true,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":2,"missed_choices":0,"username":"","holiday":null,"days_waited":0},{"name":"Carol","user_id":3,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":true,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":3,"missed_choices":0,"username":"","holiday":null,"days_waited":0},{"name":"Pip","user_id":null,"level":"easy","late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":true,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":1,"missed_choices":0,"username":"","holiday":null,"days_waited":0}],"opened_at":1798916429.629206,"id":3,"status":"playing","ending":null,"kind":"table","part_of":0,"closes_at":null,"hinted":false,"sealed_until":0.0,"dealt_at":1798916429.632659,"moved_at":1798916429.637049,"ended_at":0.0,"checkpoint":{"rules":{"hand_size":5,"two_player_hand_size":5,"target":300,"rounds":null,"draw_until_fit":true,"draw_by_choice":false,"reshuffle":false,"action_cards":"none","chaining":"none","doubled":false,"eight_value":20,"ace_value":15,"face_value":10,"card_effects":[["8","wild"]],"short_deck":false,"jokers":false,"draw_up_to":1,"wild_on_wild":true,"runs":false,"plain_finish":false,"must_call":false,"lowest_wins":false,"countdown":false},"seed":"f6d8d288d85cf10334bac34aa94071c3","target":300,"totals":[0,0,0,209],"dealer":3,"round_number":2,"step":28,"left_in_hand":[44,108,57,0]},"log":["9C","draw","10C"],"authors":"pppppppppppppppppppppppppppppaa","seen_round":0,"recaps":[{"number":1,"hands":["9H 10H 5D JD QD","3S 7S 10S JS QS KS 2H 3H 4H 7H JH AC 7C 10C","2S 5S 9S 3C 4C 5C JC QC 2D 3D 4D",""],"values":[44,108,57,0],"winners":[3],"points":[0,0,0,209],"totals":[0,0,0,209],"played_for":[],"last_moves":"14 2 6H\n15 3 6S\n16 0 8D=D\n17 1 draw drew:1:9\n18 1 AD\n19 2 AS\n20 3 draw drew:3:1\n21 3 4S\n22 0 draw drew:0:5\n23 0 8C=D\n24 1 draw drew:1:2\n25 1 10D\n26 2 7D\n27 3 9D","idle":[],"stood_in":[]}],"votes":[],"live_asked_at":0.0,"slow_pace":null,"moderators":[],"guests":{"invitation_only":false,"invited":[],"barred":[],"arrivals":["9a8493e5","6fe30f2d"],"requests":[],"offer":null},"lobby_notes":{"hours_ahead":[],"tell_changes_at":null},"shares_channel":false,"rematch_of":null,"rematch_id":null,"clock":{"alarm":"remind","alarm_at":1798981229.634078,"turn":[2,2],"waiting_on":3,"deadline":1799002829.634078,"stopped_at":1798916429.634078,"notice_at":null,"told":true,"told_at":1798916429.634078,"onlookers":[]},"downtime":0.0}','{"owed":{"0":"repost","1":"deal","2":"deal","3":"deal"},"pending":{"0":{"kind":"edit","number":1,"due_at":1798916459.631312,"owner":"8498b57a","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null,"first_said":null,"corrects":0},"2":{"kind":"deal","number":2,"due_at":1798916459.632615,"owner":"8498b57a","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null,"first_said":{"standing":"","turn":""},"corrects":0},"3":{"kind":"deal","number":3,"due_at":1798916459.632615,"owner":"8498b57a","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null,"first_said":{"standing":"","turn":""},"corrects":0}},"news":[],"sent":[],"last_number":3,"mentions":[],"summaries":[{"number":1,"hands":["9H 10H 5D JD QD","3S 7S 10S JS QS KS 2H 3H 4H 7H JH AC 7C 10C","2S 5S 9S 3C 4C 5C JC QC 2D 3D 4D",""],"values":[44,108,57,0],"winners":[3],"points":[0,0,0,209],"totals":[0,0,0,209],"played_for":[],"last_moves":"14 2 6H\n15 3 6S\n16 0 8D=D\n17 1 draw drew:1:9\n18 1 AD\n19 2 AS\n20 3 draw drew:3:1\n21 3 4S\n22 0 draw drew:0:5\n23 0 8C=D\n24 1 draw drew:1:2\n25 1 10D\n26 2 7D\n27 3 9D","idle":[],"stood_in":[]}],"dealer_seat":null,"watched":true,"held_until":1798927200.0,"table_id":null,"old_table_id":null,"lasting_hand":null,"posted_at":0.0,"table_after":1798916431.631312,"blocked_since":null,"missing_permissions":[]}',0,0,NULL,NULL);
INSERT INTO "games" VALUES(4,100,1003,'playing',4,1.79891645964236402512e+09,3,'{"place":{"guild_id":100,"channel_id":1003,"guild_name":"Card Club","channel_name":"suit owed","language":"en","owner_id":null,"parent_id":null,"own_thread":false},"setup":{"rule_set":"traditional","pace":"daily","house":{"target":300,"hand_size":null,"draw_until_fit":null,"draw_by_choice":null,"reshuffle":null,"action_cards":null,"chaining":null,"eight_value":null,"ace_value":null,"face_value":null,"rounds":null,"draw_up_to":null,"short_deck":null,"jokers":null,"wild_on_wild":null,"runs":null,"plain_finish":null,"must_call":null,"lowest_wins":null,"card_effects":null},"auto_play":"forced"},"seats":[{"name":"Alice","user_id":1,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":true,"dealt":true,"sat_out":false,"removed":false,"moderated":false,"own_choices":1,"missed_choices":0,"username":"","holiday":null,"days_waited":0},{"name":"Bob","user_id":2,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":true,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":1,"missed_choices":0,"username":"","holiday":null,"days_waited":0},{"name":"Carol","user_id":3,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"","holiday":null,"days_waited":0},{"name":"Pip","user_id":null,"level":"easy","late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"","holiday":null,"days_waited":0}],"opened_at":1798916429.640166,"id":4,"status":"playing","ending":null,"kind":"table","part_of":0,"closes_at":null,"hinted":false,"sealed_until":0.0,"dealt_at":1798916429.643627,"moved_at":0.0,"ended_at":0.0,"checkpoint":{"rules":{"hand_size":5,"two_player_hand_size":7,"target":300,"rounds":null,"draw_until_fit":true,"draw_by_choice":true,"reshuffle":false,"action_cards":"none","chaining":"none","doubled":false,"eight_value":50,"ace_value":1,"face_value":10,"card_effects":[["8","wild"]],"short_deck":false,"jokers":false,"draw_up_to":1,"wild_on_wild":true,"runs":false,"plain_finish":false,"must_call":false,"lowest_wins":false,"countdown":false},"seed":"181b6b485015bc9968ccc2ab52b36d96","target":300,"totals":[0,0,0,0],"dealer":3,"round_number":1,"step":0,"left_in_hand":[0,0,0,0]},"log":["4D","8C"],"authors":"pp","seen_round":0,"recaps":[],"votes":[],"live_asked_at":0.0,"slow_pace":null,"moderators":[],"guests":{"invitation_only":false,"invited":[],"barred":[],"arrivals":["63952bce","f45c8ebe"],"requests":[],"offer":null},"lobby_notes":{"hours_ahead":[],"tell_changes_at":null},"shares_channel":false,"rematch_of":null,"rematch_id":null,"clock":{"alarm":"remind","alarm_at":1798981229.646601,"turn":[1,1],"waiting_on":2,"deadline":1799002829.646601,"stopped_at":1798916429.646601,"notice_at":null,"told":true,"told_at":1798916429.645277,"onlookers":[]},"downtime":0.0}','{"owed":{"0":"repost","1":"deal","2":"turn"},"pending":{"0":{"kind":"edit","number":1,"due_at":1798916459.642364,"owner":"8498b57a","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null,"first_said":null,"corrects":0},"2":{"kind":"deal","number":2,"due_at":1798916459.643577,"owner":"8498b57a","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null,"first_said":{"standing":"","turn":""},"corrects":0},"3":{"kind":"deal","number":3,"due_at":1798916459.643577,"owner":"8498b57a","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null,"first_said":{"standing":"","turn":""},"corrects":0}},"news":[],"sent":[],"last_number":3,"mentions":[],"summaries":[],"dealer_seat":null,"watched":true,"held_until":1798927200.0,"table_id":null,"old_table_id":null,"lasting_hand":null,"posted_at":0.0,"table_after":1798916431.642364,"blocked_since":null,"missing_permissions":[]}',0,0,NULL,NULL);
INSERT INTO "games" VALUES(5,100,1004,'playing',3,1.79891645964987111092e+09,3,'{"place":{"guild_id":100,"channel_id":1004,"guild_name":"Card Club","channel_name":"chain","language":"en","owner_id":null,"parent_id":null,"own_thread":false},"setup":{"rule_set":"chaining","pace":"daily","house":{"target":300,"hand_size":null,"draw_until_fit":null,"draw_by_choice":null,"reshuffle":null,"action_cards":null,"chaining":null,"eight_value":null,"ace_value":null,"face_value":null,"rounds":null,"draw_up_to":null,"short_deck":null,"jokers":null,"wild_on_wild":null,"runs":null,"plain_finish":null,"must_call":null,"lowest_wins":null,"card_effects":null},"auto_play":"forced"},"seats":[{"name":"Alice","user_id":1,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":true,"dealt":true,"sat_out":false,"removed":false,"moderated":false,"own_choices":9,"missed_choices":0,"username":"","holiday":null,"days_waited":0},{"name":"Bob","user_id":2,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":true,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":11,"missed_choices":0,"username":"","holiday":null,"days_waited":0},{"name":"Carol","user_id":3,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":true,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":14,"missed_choices":0,"username":"","holiday":null,"days_waited":0},{"name":"Pip","user_id":null,"level":"easy","late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":true,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":9,"missed_choices":0,"username":"","holiday":null,"days_waited":0}],"opened_at":1798916429.64783,"id":5,"status":"playing","ending":null,"kind":"table","part_of":0,"closes_at":null,"hinted":false,"sealed_until":0.0,"dealt_at":1798916429.651032,"moved_at":1798916429.657797,"ended_at":0.0,"checkpoint":{"rules":{"hand_size":5,"two_player_hand_size":7,"target":300,"rounds":null,"draw_until_fit":false,"draw_by_choice":true,"reshuffle":true,"action_cards":"printed","chaining":"all","doubled":true,"eight_value":50,"ace_value":1,"face_value":20,"card_effects":[["8","wild"]],"short_deck":false,"jokers":false,"draw_up_to":1,"wild_on_wild":true,"runs":false,"plain_finish":false,"must_call":false,"lowest_wins":false,"countdown":false},"seed":"9118d1d12d475934dbb7cb2120e99288","target":300,"totals":[0,110,64,0],"dealer":1,"round_number":3,"step":44,"left_in_hand":[40,35,40,59]},"log":["10S","JS","4S","draw","pass","QS","QC","8D=H","3H","6H","6C","draw","pass","10C","9C","JC","8H=S","draw","KS"],"authors":"ppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppp","seen_round":0,"recaps":[{"number":1,"hands":["4S 5H 6H","3H 7H 5D JD","","4H 10D"],"values":[15,35,0,14],"winners":[2],"points":[0,0,64,0],"totals":[0,0,64,0],"played_for":[],"last_moves":"8 2 8C=C\n9 3 3C\n10 0 draw drew:0:1\n11 0 pass\n12 1 QC reversed\n13 0 draw drew:0:1\n14 0 2C\n15 3 draw drew:3:1\n16 3 pass\n17 2 7C\n18 1 AC\n19 0 AS\n20 3 AH\n21 2 10H","idle":[],"stood_in":[]},{"number":2,"hands":["AH QC 4D","","KC KC","3H 7H KH 5C 7C 3D"],"values":[25,0,40,45],"winners":[1],"points":[0,110,0,0],"totals":[0,110,64,0],"played_for":[],"last_moves":"30 2 draw drew:2:1\n31 2 pass\n32 1 QH reversed\n33 2 draw drew:2:1\n34 2 QS reversed\n35 1 JS skipped:0\n36 3 draw drew:3:1\n37 3 pass\n38 2 JS skipped:1\n39 0 2S\n40 3 draw drew:3:1\n41 3 pass\n42 2 3S\n43 1 QS","idle":[],"stood_in":[]}],"votes":[],"live_asked_at":0.0,"slow_pace":null,"moderators":[],"guests":{"invitation_only":false,"invited":[],"barred":[],"arrivals":["cb59db2b","fa940ddd"],"requests":[],"offer":null},"lobby_notes":{"hours_ahead":[],"tell_changes_at":null},"shares_channel":false,"rematch_of":null,"rematch_id":null,"clock":{"alarm":"remind","alarm_at":1798981229.652675,"turn":[3,18],"waiting_on":3,"deadline":1799002829.652675,"stopped_at":1798916429.652675,"notice_at":null,"told":true,"told_at":1798916429.652675,"onlookers":[]},"downtime":0.0}','{"owed":{"0":"repost","1":"deal","2":"deal","3":"deal"},"pending":{"0":{"kind":"edit","number":1,"due_at":1798916459.649871,"owner":"8498b57a","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null,"first_said":null,"corrects":0},"2":{"kind":"deal","number":2,"due_at":1798916459.650996,"owner":"8498b57a","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null,"first_said":{"standing":"","turn":""},"corrects":0},"3":{"kind":"deal","number":3,"due_at":1798916459.650996,"owner":"8498b57a","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null,"first_said":{"standing":"","turn":""},"corrects":0}},"news":[],"sent":[],"last_number":3,"mentions":[],"summaries":[{"number":1,"hands":["4S 5H 6H","3H 7H 5D JD","","4H 10D"],"values":[15,35,0,14],"winners":[2],"points":[0,0,64,0],"totals":[0,0,64,0],"played_for":[],"last_moves":"8 2 8C=C\n9 3 3C\n10 0 draw drew:0:1\n11 0 pass\n12 1 QC reversed\n13 0 draw drew:0:1\n14 0 2C\n15 3 draw drew:3:1\n16 3 pass\n17 2 7C\n18 1 AC\n19 0 AS\n20 3 AH\n21 2 10H","idle":[],"stood_in":[]},{"number":2,"hands":["AH QC 4D","","KC KC","3H 7H KH 5C 7C 3D"],"values":[25,0,40,45],"winners":[1],"points":[0,110,0,0],"totals":[0,110,64,0],"played_for":[],"last_moves":"30 2 draw drew:2:1\n31 2 pass\n32 1 QH reversed\n33 2 draw drew:2:1\n34 2 QS reversed\n35 1 JS skipped:0\n36 3 draw drew:3:1\n37 3 pass\n38 2 JS skipped:1\n39 0 2S\n40 3 draw drew:3:1\n41 3 pass\n42 2 3S\n43 1 QS","idle":[],"stood_in":[]}],"dealer_seat":null,"watched":true,"held_until":1798927200.0,"table_id":null,"old_table_id":null,"lasting_hand":null,"posted_at":0.0,"table_after":1798916431.649871,"blocked_since":null,"missing_permissions":[]}',0,0,NULL,NULL);
INSERT INTO "games" VALUES(6,100,1005,'playing',3,1.79891643116598510742e+09,3,'{"place":{"guild_id":100,"channel_id":1005,"guild_name":"Card Club","channel_name":"drew one","language":"en","owner_id":null,"parent_id":null,"own_thread":false},"setup":{"rule_set":"action","pace":"daily","house":{"target":300,"hand_size":null,"draw_until_fit":null,"draw_by_choice":null,"reshuffle":null,"action_cards":null,"chaining":null,"eight_value":null,"ace_value":null,"face_value":null,"rounds":null,"draw_up_to":null,"short_deck":null,"jokers":null,"wild_on_wild":null,"runs":null,"plain_finish":null,"must_call":null,"lowest_wins":null,"card_effects":null},"auto_play":"forced"},"seats":[{"name":"Alice","user_id":1,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":true,"dealt":true,"sat_out":false,"removed":false,"moderated":false,"own_choices":1,"missed_choices":0,"username":"","holiday":null,"days_waited":0},{"name":"Bob","user_id":2,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":true,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":1,"missed_choices":0,"username":"","holiday":null,"days_waited":0},{"name":"Carol","user_id":3,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":true,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":1,"missed_choices":0,"username":"","holiday":null,"days_waited":0},{"name":"Pip","user_id":null,"level":"easy","late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":true,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":1,"missed_choices":0,"username":"","holiday":null,"days_waited":0}],"opened_at":1798916429.661268,"id":6,"status":"playing","ending":null,"kind":"table","part_of":0,"closes_at":null,"hinted":false,"sealed_until":0.0,"dealt_at":1798916429.664692,"moved_at":1798916429.666593,"ended_at":0.0,"checkpoint":{"rules":{"hand_size":5,"two_player_hand_size":7,"target":300,"rounds":null,"draw_until_fit":false,"draw_by_choice":true,"reshuffle":true,"action_cards":"printed","chaining":"none","doubled":false,"eight_value":50,"ace_value":1,"face_value":20,"card_effects":[["8","wild"]],"short_deck":false,"jokers":false,"draw_up_to":1,"wild_on_wild":true,"runs":false,"plain_finish":false,"must_call":false,"lowest_wins":false,"countdown":false},"seed":"b5b87840954319de1b5e67044f8e673d","target":300,"totals":[0,0,0,0],"dealer":2,"round_number":1,"step":0,"left_in_hand":[0,0,0,0]},"log":["6C","8H=H","3H","10H","draw"],"authors":"ppppp","seen_round":0,"recaps":[],"votes":[],"live_asked_at":0.0,"slow_pace":null,"moderators":[],"guests":{"invitation_only":false,"invited":[],"barred":[],"arrivals":["f157f39f","825ebb90"],"requests":[],"offer":null},"lobby_notes":{"hours_ahead":[],"tell_changes_at":null},"shares_channel":false,"rematch_of":null,"rematch_id":null,"clock":{"alarm":"computer","alarm_at":1798916431.165985,"turn":[1,4],"waiting_on":null,"deadline":null,"stopped_at":null,"notice_at":null,"told":false,"told_at":0.0,"onlookers":[]},"downtime":0.0}','{"owed":{"0":"repost","1":"deal"},"pending":{"0":{"kind":"edit","number":1,"due_at":1798916459.663408,"owner":"8498b57a","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null,"first_said":null,"corrects":0},"2":{"kind":"deal","number":2,"due_at":1798916459.664654,"owner":"8498b57a","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null,"first_said":{"standing":"","turn":""},"corrects":0},"3":{"kind":"deal","number":3,"due_at":1798916459.664654,"owner":"8498b57a","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null,"first_said":{"standing":"","turn":""},"corrects":0}},"news":[],"sent":[],"last_number":3,"mentions":[],"summaries":[],"dealer_seat":null,"watched":true,"held_until":1798927200.0,"table_id":null,"old_table_id":null,"lasting_hand":null,"posted_at":0.0,"table_after":1798916431.663408,"blocked_since":null,"missing_permissions":[]}',0,0,NULL,NULL);
INSERT INTO "games" VALUES(7,100,1006,'playing',2,1.79891643117080593109e+09,3,'{"place":{"guild_id":100,"channel_id":1006,"guild_name":"Card Club","channel_name":"computer on turn","language":"en","owner_id":null,"parent_id":null,"own_thread":false},"setup":{"rule_set":"party","pace":"daily","house":{"target":300,"hand_size":null,"draw_until_fit":null,"draw_by_choice":null,"reshuffle":null,"action_cards":null,"chaining":null,"eight_value":null,"ace_value":null,"face_value":null,"rounds":null,"draw_up_to":null,"short_deck":null,"jokers":null,"wild_on_wild":null,"runs":null,"plain_finish":null,"must_call":null,"lowest_wins":null,"card_effects":null},"auto_play":"forced"},"seats":[{"name":"Alice","user_id":1,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":true,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"","holiday":null,"days_waited":0},{"name":"Bob","user_id":2,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"","holiday":null,"days_waited":0},{"name":"Carol","user_id":3,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"","holiday":null,"days_waited":0},{"name":"Pip","user_id":null,"level":"easy","late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"","holiday":null,"days_waited":0}],"opened_at":1798916429.667742,"id":7,"status":"playing","ending":null,"kind":"table","part_of":0,"closes_at":null,"hinted":false,"sealed_until":0.0,"dealt_at":1798916429.67084,"moved_at":0.0,"ended_at":0.0,"checkpoint":{"rules":{"hand_size":5,"two_player_hand_size":7,"target":300,"rounds":null,"draw_until_fit":false,"draw_by_choice":true,"reshuffle":true,"action_cards":"ranks","chaining":"draw_twos","doubled":false,"eight_value":50,"ace_value":1,"face_value":10,"card_effects":[["8","wild"]],"short_deck":false,"jokers":false,"draw_up_to":1,"wild_on_wild":true,"runs":false,"plain_finish":false,"must_call":false,"lowest_wins":false,"countdown":false},"seed":"e98e967c7295f56e71cbbe0669e3a5b7","target":300,"totals":[0,0,0,0],"dealer":2,"round_number":1,"step":0,"left_in_hand":[0,0,0,0]},"log":[],"authors":"","seen_round":0,"recaps":[],"votes":[],"live_asked_at":0.0,"slow_pace":null,"moderators":[],"guests":{"invitation_only":false,"invited":[],"barred":[],"arrivals":["89fc15c2","950114bd"],"requests":[],"offer":null},"lobby_notes":{"hours_ahead":[],"tell_changes_at":null},"shares_channel":false,"rematch_of":null,"rematch_id":null,"clock":{"alarm":"computer","alarm_at":1798916431.170806,"turn":[1,0],"waiting_on":null,"deadline":null,"stopped_at":null,"notice_at":null,"told":false,"told_at":0.0,"onlookers":[]},"downtime":0.0}','{"owed":{"0":"repost","1":"deal"},"pending":{"0":{"kind":"edit","number":1,"due_at":1798916459.669711,"owner":"8498b57a","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null,"first_said":null,"corrects":0},"2":{"kind":"deal","number":2,"due_at":1798916459.670806,"owner":"8498b57a","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null,"first_said":{"standing":"","turn":""},"corrects":0},"3":{"kind":"deal","number":3,"due_at":1798916459.670806,"owner":"8498b57a","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null,"first_said":{"standing":"","turn":""},"corrects":0}},"news":[],"sent":[],"last_number":3,"mentions":[],"summaries":[],"dealer_seat":null,"watched":true,"held_until":1798927200.0,"table_id":null,"old_table_id":null,"lasting_hand":null,"posted_at":0.0,"table_after":1798916431.669711,"blocked_since":null,"missing_permissions":[]}',0,0,NULL,NULL);
INSERT INTO "games" VALUES(8,100,1007,'playing',6,1.79891643117575502396e+09,3,'{"place":{"guild_id":100,"channel_id":1007,"guild_name":"Card Club","channel_name":"leaver, joiner and vote","language":"en","owner_id":null,"parent_id":null,"own_thread":false},"setup":{"rule_set":"classic","pace":"daily","house":{"target":300,"hand_size":null,"draw_until_fit":null,"draw_by_choice":null,"reshuffle":null,"action_cards":null,"chaining":null,"eight_value":null,"ace_value":null,"face_value":null,"rounds":null,"draw_up_to":null,"short_deck":null,"jokers":null,"wild_on_wild":null,"runs":null,"plain_finish":null,"must_call":null,"lowest_wins":null,"card_effects":null},"auto_play":"forced"},"seats":[{"name":"Alice","user_id":1,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":true,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"","holiday":null,"days_waited":0},{"name":"Bob","user_id":2,"level":null,"late":false,"left":1,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"","holiday":null,"days_waited":0},{"name":"Carol","user_id":3,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"","holiday":null,"days_waited":0},{"name":"Pip","user_id":null,"level":"easy","late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"","holiday":null,"days_waited":0},{"name":"Dave","user_id":4,"level":null,"late":true,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"","holiday":null,"days_waited":0}],"opened_at":1798916429.672753,"id":8,"status":"playing","ending":null,"kind":"table","part_of":0,"closes_at":null,"hinted":false,"sealed_until":0.0,"dealt_at":1798916429.675791,"moved_at":0.0,"ended_at":0.0,"checkpoint":{"rules":{"hand_size":5,"two_player_hand_size":5,"target":300,"rounds":null,"draw_until_fit":true,"draw_by_choice":false,"reshuffle":false,"action_cards":"none","chaining":"none","doubled":false,"eight_value":50,"ace_value":1,"face_value":10,"card_effects":[["8","wild"]],"short_deck":false,"jokers":false,"draw_up_to":1,"wild_on_wild":true,"runs":false,"plain_finish":false,"must_call":false,"lowest_wins":false,"countdown":false},"seed":"1626afa6e8f16e43288194699e269b0b","target":300,"totals":[0,0,0,0],"dealer":1,"round_number":1,"step":0,"left_in_hand":[0,0,0,0]},"log":["draw","AC","join"],"authors":"aa","seen_round":0,"recaps":[],"votes":[["end",0]],"live_asked_at":0.0,"slow_pace":null,"moderators":[],"guests":{"invitation_only":false,"invited":[],"barred":[],"arrivals":["afd01790","64a54215","69f59b1f"],"requests":[],"offer":null},"lobby_notes":{"hours_ahead":[],"tell_changes_at":null},"shares_channel":false,"rematch_of":null,"rematch_id":null,"clock":{"alarm":"computer","alarm_at":1798916431.175755,"turn":[1,1],"waiting_on":null,"deadline":null,"stopped_at":null,"notice_at":null,"told":false,"told_at":0.0,"onlookers":[]},"downtime":0.0}','{"owed":{"0":"repost","1":"deal"},"pending":{"0":{"kind":"edit","number":1,"due_at":1798916459.674661,"owner":"8498b57a","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null,"first_said":null,"corrects":0},"2":{"kind":"deal","number":2,"due_at":1798916459.675755,"owner":"8498b57a","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null,"first_said":{"standing":"","turn":""},"corrects":0},"3":{"kind":"deal","number":3,"due_at":1798916459.675755,"owner":"8498b57a","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null,"first_said":{"standing":"","turn":""},"corrects":0},"4":{"kind":"news","number":4,"due_at":1798916459.680421,"owner":"8498b57a","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":{"kind":"admitted","about":4,"name":"Dave","mentions":[]},"first_said":{"standing":"final","turn":null},"corrects":0}},"news":[[1,{"kind":"left","about":2,"name":"Bob","mentions":[]}],[3,{"kind":"left","about":2,"name":"Bob","mentions":[]}],[3,{"kind":"end_proposed","about":1,"name":"Alice","mentions":[]}]],"sent":[],"last_number":4,"mentions":[],"summaries":[],"dealer_seat":null,"watched":true,"held_until":1798927200.0,"table_id":null,"old_table_id":null,"lasting_hand":null,"posted_at":0.0,"table_after":1798916431.674661,"blocked_since":null,"missing_permissions":[]}',0,0,NULL,NULL);
INSERT INTO "games" VALUES(9,100,1008,'paused',3,1.79891645968541288376e+09,3,'{"place":{"guild_id":100,"channel_id":1008,"guild_name":"Card Club","channel_name":"paused","language":"en","owner_id":null,"parent_id":null,"own_thread":false},"setup":{"rule_set":"classic","pace":"daily","house":{"target":300,"hand_size":null,"draw_until_fit":null,"draw_by_choice":null,"reshuffle":null,"action_cards":null,"chaining":null,"eight_value":null,"ace_value":null,"face_value":null,"rounds":null,"draw_up_to":null,"short_deck":null,"jokers":null,"wild_on_wild":null,"runs":null,"plain_finish":null,"must_call":null,"lowest_wins":null,"card_effects":null},"auto_play":"forced"},"seats":[{"name":"Alice","user_id":1,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":true,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"","holiday":null,"days_waited":0},{"name":"Bob","user_id":2,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"","holiday":null,"days_waited":0},{"name":"Carol","user_id":3,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"","holiday":null,"days_waited":0},{"name":"Pip","user_id":null,"level":"easy","late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"","holiday":null,"days_waited":0}],"opened_at":1798916429.683533,"id":9,"status":"paused","ending":null,"kind":"table","part_of":0,"closes_at":null,"hinted":false,"sealed_until":0.0,"dealt_at":1798916429.686563,"moved_at":0.0,"ended_at":0.0,"checkpoint":{"rules":{"hand_size":5,"two_player_hand_size":5,"target":300,"rounds":null,"draw_until_fit":true,"draw_by_choice":false,"reshuffle":false,"action_cards":"none","chaining":"none","doubled":false,"eight_value":50,"ace_value":1,"face_value":10,"card_effects":[["8","wild"]],"short_deck":false,"jokers":false,"draw_up_to":1,"wild_on_wild":true,"runs":false,"plain_finish":false,"must_call":false,"lowest_wins":false,"countdown":false},"seed":"71d41366893bedb911f6917156ee9f93","target":300,"totals":[0,0,0,0],"dealer":0,"round_number":1,"step":0,"left_in_hand":[0,0,0,0]},"log":[],"authors":"","seen_round":0,"recaps":[],"votes":[],"live_asked_at":0.0,"slow_pace":null,"moderators":[],"guests":{"invitation_only":false,"invited":[],"barred":[],"arrivals":["f46063d5","ddcff40e"],"requests":[],"offer":null},"lobby_notes":{"hours_ahead":[],"tell_changes_at":null},"shares_channel":false,"rematch_of":null,"rematch_id":null,"clock":{"alarm":"unpause","alarm_at":1800126029.687967,"turn":null,"waiting_on":null,"deadline":null,"stopped_at":null,"notice_at":null,"told":false,"told_at":0.0,"onlookers":[]},"downtime":0.0}','{"owed":{"0":"repost","1":"deal"},"pending":{"0":{"kind":"edit","number":1,"due_at":1798916459.685413,"owner":"8498b57a","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null,"first_said":null,"corrects":0},"2":{"kind":"deal","number":2,"due_at":1798916459.686527,"owner":"8498b57a","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null,"first_said":{"standing":"","turn":"(1, 0) daily"},"corrects":0},"3":{"kind":"deal","number":3,"due_at":1798916459.686527,"owner":"8498b57a","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null,"first_said":{"standing":"","turn":""},"corrects":0}},"news":[],"sent":[],"last_number":3,"mentions":[],"summaries":[],"dealer_seat":null,"watched":true,"held_until":1798927200.0,"table_id":null,"old_table_id":null,"lasting_hand":null,"posted_at":0.0,"table_after":1798916431.685413,"blocked_since":null,"missing_permissions":[]}',0,0,NULL,NULL);
INSERT INTO "games" VALUES(10,100,1009,'asleep',3,1.79891645969106793404e+09,3,'{"place":{"guild_id":100,"channel_id":1009,"guild_name":"Card Club","channel_name":"asleep","language":"en","owner_id":null,"parent_id":null,"own_thread":false},"setup":{"rule_set":"classic","pace":"daily","house":{"target":300,"hand_size":null,"draw_until_fit":null,"draw_by_choice":null,"reshuffle":null,"action_cards":null,"chaining":null,"eight_value":null,"ace_value":null,"face_value":null,"rounds":null,"draw_up_to":null,"short_deck":null,"jokers":null,"wild_on_wild":null,"runs":null,"plain_finish":null,"must_call":null,"lowest_wins":null,"card_effects":null},"auto_play":"forced"},"seats":[{"name":"Alice","user_id":1,"level":null,"late":false,"left":0,"timeouts":2,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":true,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"","holiday":null,"days_waited":0},{"name":"Bob","user_id":2,"level":null,"late":false,"left":0,"timeouts":2,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"","holiday":null,"days_waited":0},{"name":"Carol","user_id":3,"level":null,"late":false,"left":0,"timeouts":2,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"","holiday":null,"days_waited":0},{"name":"Pip","user_id":null,"level":"easy","late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"","holiday":null,"days_waited":0}],"opened_at":1798916429.689189,"id":10,"status":"asleep","ending":null,"kind":"table","part_of":0,"closes_at":null,"hinted":false,"sealed_until":0.0,"dealt_at":1798916429.692254,"moved_at":0.0,"ended_at":0.0,"checkpoint":{"rules":{"hand_size":5,"two_player_hand_size":5,"target":300,"rounds":null,"draw_until_fit":true,"draw_by_choice":false,"reshuffle":false,"action_cards":"none","chaining":"none","doubled":false,"eight_value":50,"ace_value":1,"face_value":10,"card_effects":[["8","wild"]],"short_deck":false,"jokers":false,"draw_up_to":1,"wild_on_wild":true,"runs":false,"plain_finish":false,"must_call":false,"lowest_wins":false,"countdown":false},"seed":"1b762d7efb9c7c477c2008f1ac5df614","target":300,"totals":[0,0,0,0],"dealer":3,"round_number":1,"step":0,"left_in_hand":[0,0,0,0]},"log":[],"authors":"","seen_round":0,"recaps":[],"votes":[],"live_asked_at":0.0,"slow_pace":null,"moderators":[],"guests":{"invitation_only":false,"invited":[],"barred":[],"arrivals":["4c6c2266","b4f91b3e"],"requests":[],"offer":null},"lobby_notes":{"hours_ahead":[],"tell_changes_at":null},"shares_channel":false,"rematch_of":null,"rematch_id":null,"clock":{"alarm":"abandon","alarm_at":1801508429.693662,"turn":null,"waiting_on":null,"deadline":null,"stopped_at":null,"notice_at":null,"told":false,"told_at":0.0,"onlookers":[]},"downtime":0.0}','{"owed":{"0":"repost","1":"deal"},"pending":{"0":{"kind":"edit","number":1,"due_at":1798916459.691068,"owner":"8498b57a","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null,"first_said":null,"corrects":0},"2":{"kind":"deal","number":2,"due_at":1798916459.69222,"owner":"8498b57a","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null,"first_said":{"standing":"","turn":""},"corrects":0},"3":{"kind":"deal","number":3,"due_at":1798916459.69222,"owner":"8498b57a","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null,"first_said":{"standing":"","turn":""},"corrects":0}},"news":[],"sent":[],"last_number":3,"mentions":[],"summaries":[],"dealer_seat":null,"watched":true,"held_until":1798927200.0,"table_id":null,"old_table_id":null,"lasting_hand":null,"posted_at":0.0,"table_after":1798916431.691068,"blocked_since":null,"missing_permissions":[]}',0,0,NULL,NULL);
INSERT INTO "games" VALUES(11,100,NULL,'finished',3,1.79891645969669890404e+09,3,'{"place":{"guild_id":100,"channel_id":1010,"guild_name":"Card Club","channel_name":"finished","language":"en","owner_id":null,"parent_id":null,"own_thread":false},"setup":{"rule_set":"classic","pace":"daily","house":{"target":300,"hand_size":null,"draw_until_fit":null,"draw_by_choice":null,"reshuffle":null,"action_cards":null,"chaining":null,"eight_value":null,"ace_value":null,"face_value":null,"rounds":null,"draw_up_to":null,"short_deck":null,"jokers":null,"wild_on_wild":null,"runs":null,"plain_finish":null,"must_call":null,"lowest_wins":null,"card_effects":null},"auto_play":"forced"},"seats":[{"name":"Alice","user_id":1,"level":null,"late":false,"left":0,"timeouts":0,"rating":[1000,1031],"wins":0,"stage_result":null,"has_moved":true,"dealt":true,"sat_out":false,"removed":false,"moderated":false,"own_choices":15,"missed_choices":0,"username":"","holiday":null,"days_waited":0},{"name":"Bob","user_id":2,"level":null,"late":false,"left":0,"timeouts":0,"rating":[1000,1065],"wins":1,"stage_result":null,"has_moved":true,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":14,"missed_choices":0,"username":"","holiday":null,"days_waited":0},{"name":"Carol","user_id":3,"level":null,"late":false,"left":0,"timeouts":0,"rating":[1000,945],"wins":0,"stage_result":null,"has_moved":true,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":15,"missed_choices":0,"username":"","holiday":null,"days_waited":0},{"name":"Pip","user_id":null,"level":"easy","late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":true,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":13,"missed_choices":0,"username":"","holiday":null,"days_waited":0}],"opened_at":1798916429.694758,"id":11,"status":"finished","ending":"target","kind":"table","part_of":0,"closes_at":null,"hinted":false,"sealed_until":0.0,"dealt_at":1798916429.697843,"moved_at":1798916429.710731,"ended_at":1798916429.710731,"checkpoint":{"rules":{"hand_size":5,"two_player_hand_size":5,"target":300,"rounds":null,"draw_until_fit":true,"draw_by_choice":false,"reshuffle":false,"action_cards":"none","chaining":"none","doubled":false,"eight_value":50,"ace_value":1,"face_value":10,"card_effects":[["8","wild"]],"short_deck":false,"jokers":false,"draw_up_to":1,"wild_on_wild":true,"runs":false,"plain_finish":false,"must_call":false,"lowest_wins":false,"countdown":false},"seed":"5f2bf1ba49451e04de6a80eafabb5516","target":300,"totals":[65,184,0,0],"dealer":3,"round_number":4,"step":127,"left_in_hand":[55,51,93,50]},"log":["AS","AD","AC","draw","4C","QC","KC","6C","6D","QD","5D","8C=C","draw","JC","9C","2C","3C","3S","draw","8S=C","8D"],"authors":"pppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppp","seen_round":0,"recaps":[{"number":2,"hands":["","2S JS 2C 3C 4C 5C 3D 5D 7D 10D","AD 2D KD","AC"],"values":[0,51,13,1],"winners":[0],"points":[65,0,0,0],"totals":[65,121,0,0],"played_for":[],"last_moves":"60 1 8C=S\n61 2 draw drew:2:4\n62 2 5S\n63 3 3S\n64 0 AS\n65 1 4S\n66 2 4H\n67 3 2H\n68 0 7H\n69 1 7S\n70 2 draw drew:2:1\n71 2 7C\n72 3 10C\n73 0 JC","idle":[],"stood_in":[]},{"number":3,"hands":["6S 7S 2D 3D QD","","AC 4C 7C 9C 7D","AS 6H"],"values":[28,0,28,7],"winners":[1],"points":[0,63,0,0],"totals":[65,184,0,0],"played_for":[],"last_moves":"113 2 5D\n114 3 draw drew:3:2\n115 3 8D=H\n116 0 draw drew:0:3\n117 0 pass\n118 1 pass\n119 2 pass\n120 3 9H\n121 0 9S\n122 1 JS\n123 2 pass\n124 3 4S\n125 0 10S\n126 1 3S","idle":[],"stood_in":[]},{"number":4,"hands":["5C 10C","","7H","2S 4S 5S 6S 7S 9S 10S JS QS AH 3H 4H 6H 9H 10H JH QH KH 4D 7D 9D 10D JD KD"],"values":[15,0,7,176],"winners":[1],"points":[0,198,0,0],"totals":[65,382,0,0],"played_for":[],"last_moves":"134 2 6C\n135 3 6D\n136 0 QD\n137 1 5D\n138 2 8C=C\n139 3 draw drew:3:20\n140 3 JC\n141 0 9C\n142 1 2C\n143 2 3C\n144 3 3S\n145 0 draw drew:0:2\n146 0 8S=C\n147 1 8D","idle":[],"stood_in":[]}],"votes":[],"live_asked_at":0.0,"slow_pace":null,"moderators":[],"guests":{"invitation_only":false,"invited":[],"barred":[],"arrivals":[],"requests":[],"offer":null},"lobby_notes":{"hours_ahead":[],"tell_changes_at":null},"shares_channel":false,"rematch_of":null,"rematch_id":null,"clock":{"alarm":null,"alarm_at":0.0,"turn":null,"waiting_on":null,"deadline":null,"stopped_at":null,"notice_at":null,"told":false,"told_at":0.0,"onlookers":[]},"downtime":0.0}','{"owed":{"1":"end","2":"end","3":"end","0":"edit"},"pending":{"0":{"kind":"edit","number":1,"due_at":1798916459.696699,"owner":"8498b57a","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null,"first_said":null,"corrects":0},"2":{"kind":"deal","number":2,"due_at":1798916459.697809,"owner":"8498b57a","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null,"first_said":{"standing":"","turn":"(1, 0) daily"},"corrects":0},"3":{"kind":"deal","number":3,"due_at":1798916459.697809,"owner":"8498b57a","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null,"first_said":{"standing":"","turn":""},"corrects":0}},"news":[],"sent":[],"last_number":3,"mentions":[],"summaries":[{"number":1,"hands":["3S 6S JS AC 7C","","KS 3C JC QC KC 2D 7D","AS 2S 4S 7S QS 7H AD JD"],"values":[27,0,52,42],"winners":[1],"points":[0,121,0,0],"totals":[0,121,0,0],"played_for":[],"last_moves":"27 2 5C\n28 3 draw drew:3:1\n29 3 5H\n30 0 draw drew:0:3\n31 0 pass\n32 1 pass\n33 2 5D\n34 3 QD\n35 0 3D\n36 1 4D\n37 2 KD\n38 3 10D\n39 0 10S\n40 1 10C","idle":[],"stood_in":[]},{"number":2,"hands":["","2S JS 2C 3C 4C 5C 3D 5D 7D 10D","AD 2D KD","AC"],"values":[0,51,13,1],"winners":[0],"points":[65,0,0,0],"totals":[65,121,0,0],"played_for":[],"last_moves":"60 1 8C=S\n61 2 draw drew:2:4\n62 2 5S\n63 3 3S\n64 0 AS\n65 1 4S\n66 2 4H\n67 3 2H\n68 0 7H\n69 1 7S\n70 2 draw drew:2:1\n71 2 7C\n72 3 10C\n73 0 JC","idle":[],"stood_in":[]},{"number":3,"hands":["6S 7S 2D 3D QD","","AC 4C 7C 9C 7D","AS 6H"],"values":[28,0,28,7],"winners":[1],"points":[0,63,0,0],"totals":[65,184,0,0],"played_for":[],"last_moves":"113 2 5D\n114 3 draw drew:3:2\n115 3 8D=H\n116 0 draw drew:0:3\n117 0 pass\n118 1 pass\n119 2 pass\n120 3 9H\n121 0 9S\n122 1 JS\n123 2 pass\n124 3 4S\n125 0 10S\n126 1 3S","idle":[],"stood_in":[]},{"number":4,"hands":["5C 10C","","7H","2S 4S 5S 6S 7S 9S 10S JS QS AH 3H 4H 6H 9H 10H JH QH KH 4D 7D 9D 10D JD KD"],"values":[15,0,7,176],"winners":[1],"points":[0,198,0,0],"totals":[65,382,0,0],"played_for":[],"last_moves":"134 2 6C\n135 3 6D\n136 0 QD\n137 1 5D\n138 2 8C=C\n139 3 draw drew:3:20\n140 3 JC\n141 0 9C\n142 1 2C\n143 2 3C\n144 3 3S\n145 0 draw drew:0:2\n146 0 8S=C\n147 1 8D","idle":[],"stood_in":[]}],"dealer_seat":null,"watched":true,"held_until":1798927200.0,"table_id":null,"old_table_id":null,"lasting_hand":null,"posted_at":0.0,"table_after":1798916431.696699,"blocked_since":null,"missing_permissions":[]}',0,0,1.79891642971073102951e+09,NULL);
INSERT INTO "games" VALUES(12,100,NULL,'closed',3,1.79891645973224210739e+09,3,'{"place":{"guild_id":100,"channel_id":1011,"guild_name":"Card Club","channel_name":"closed","language":"en","owner_id":null,"parent_id":null,"own_thread":false},"setup":{"rule_set":"classic","pace":"daily","house":{"target":300,"hand_size":null,"draw_until_fit":null,"draw_by_choice":null,"reshuffle":null,"action_cards":null,"chaining":null,"eight_value":null,"ace_value":null,"face_value":null,"rounds":null,"draw_up_to":null,"short_deck":null,"jokers":null,"wild_on_wild":null,"runs":null,"plain_finish":null,"must_call":null,"lowest_wins":null,"card_effects":null},"auto_play":"forced"},"seats":[{"name":"Alice","user_id":1,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":true,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"","holiday":null,"days_waited":0},{"name":"Bob","user_id":2,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"","holiday":null,"days_waited":0},{"name":"Carol","user_id":3,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"","holiday":null,"days_waited":0},{"name":"Pip","user_id":null,"level":"easy","late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"","holiday":null,"days_waited":0}],"opened_at":1798916429.730155,"id":12,"status":"closed","ending":"moderator","kind":"table","part_of":0,"closes_at":null,"hinted":false,"sealed_until":0.0,"dealt_at":1798916429.733498,"moved_at":0.0,"ended_at":1798916429.73499,"checkpoint":{"rules":{"hand_size":5,"two_player_hand_size":5,"target":300,"rounds":null,"draw_until_fit":true,"draw_by_choice":false,"reshuffle":false,"action_cards":"none","chaining":"none","doubled":false,"eight_value":50,"ace_value":1,"face_value":10,"card_effects":[["8","wild"]],"short_deck":false,"jokers":false,"draw_up_to":1,"wild_on_wild":true,"runs":false,"plain_finish":false,"must_call":false,"lowest_wins":false,"countdown":false},"seed":"82b1b576a6319cdaebc2bea5cafe6560","target":300,"totals":[0,0,0,0],"dealer":0,"round_number":1,"step":0,"left_in_hand":[0,0,0,0]},"log":[],"authors":"","seen_round":0,"recaps":[],"votes":[],"live_asked_at":0.0,"slow_pace":null,"moderators":[],"guests":{"invitation_only":false,"invited":[],"barred":[],"arrivals":[],"requests":[],"offer":null},"lobby_notes":{"hours_ahead":[],"tell_changes_at":null},"shares_channel":false,"rematch_of":null,"rematch_id":null,"clock":{"alarm":null,"alarm_at":0.0,"turn":null,"waiting_on":null,"deadline":null,"stopped_at":null,"notice_at":null,"told":false,"told_at":0.0,"onlookers":[]},"downtime":0.0}','{"owed":{"1":"end","2":"end","3":"end","0":"edit"},"pending":{"0":{"kind":"edit","number":1,"due_at":1798916459.732242,"owner":"8498b57a","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null,"first_said":null,"corrects":0},"2":{"kind":"deal","number":2,"due_at":1798916459.733461,"owner":"8498b57a","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null,"first_said":{"standing":"","turn":"(1, 0) daily"},"corrects":0},"3":{"kind":"deal","number":3,"due_at":1798916459.733461,"owner":"8498b57a","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null,"first_said":{"standing":"","turn":""},"corrects":0}},"news":[],"sent":[],"last_number":3,"mentions":[],"summaries":[],"dealer_seat":null,"watched":true,"held_until":1798927200.0,"table_id":null,"old_table_id":null,"lasting_hand":null,"posted_at":0.0,"table_after":1798916431.732242,"blocked_since":null,"missing_permissions":[]}',0,0,1798916429.73499,NULL);
CREATE TABLE "installation" (
	id INTEGER NOT NULL, 
	commands_digest TEXT, backup_folder TEXT, backup_failure TEXT, next_call_at DOUBLE DEFAULT '0' NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "installation" VALUES(1,NULL,NULL,NULL,0.0);
CREATE TABLE jobs (
	kind TEXT NOT NULL, 
	"key" BIGINT NOT NULL, 
	due_at DOUBLE NOT NULL, 
	running BOOLEAN DEFAULT 0 NOT NULL, 
	asked_at DOUBLE, 
	PRIMARY KEY (kind, "key")
);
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
INSERT INTO "meetings" VALUES(1,2,100,0,1,0);
INSERT INTO "meetings" VALUES(1,3,100,1,0,0);
INSERT INTO "meetings" VALUES(2,3,100,1,0,0);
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
INSERT INTO "people" VALUES(1,1,1,1,0,1,1320,420,'Asia/Tokyo','de','',NULL,NULL,0,0,0,NULL);
CREATE TABLE players (
	user_id BIGINT NOT NULL, 
	guild_id BIGINT NOT NULL, 
	name TEXT NOT NULL, 
	played_at DOUBLE NOT NULL, username TEXT DEFAULT '' NOT NULL, 
	PRIMARY KEY (user_id, guild_id)
)
 WITHOUT ROWID

;
INSERT INTO "players" VALUES(1,100,'Alice',1.79891642971073102951e+09,'');
INSERT INTO "players" VALUES(2,100,'Bob',1.79891642971073102951e+09,'');
INSERT INTO "players" VALUES(3,100,'Carol',1.79891642971073102951e+09,'');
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
INSERT INTO "results" VALUES(1,100,'people',11,1.79891642971073102951e+09,'classic',2,65,65,1031,NULL,1);
INSERT INTO "results" VALUES(2,100,'people',11,1.79891642971073102951e+09,'classic',1,382,198,1065,NULL,1);
INSERT INTO "results" VALUES(3,100,'people',11,1.79891642971073102951e+09,'classic',3,0,0,945,NULL,1);
CREATE TABLE rivalries (
	user_id BIGINT NOT NULL, 
	guild_id BIGINT NOT NULL, 
	circle TEXT NOT NULL, 
	wins INTEGER NOT NULL, 
	game_id INTEGER NOT NULL, 
	PRIMARY KEY (user_id, guild_id, circle)
);
INSERT INTO "rivalries" VALUES(2,100,'7c8f5059290305ce',1,11);
INSERT INTO "rivalries" VALUES(1,100,'7c8f5059290305ce',0,11);
INSERT INTO "rivalries" VALUES(3,100,'7c8f5059290305ce',0,11);
CREATE TABLE rounds (
	game_id INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	log TEXT NOT NULL, 
	totals TEXT NOT NULL, 
	PRIMARY KEY (game_id, number), 
	FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "rounds" VALUES(3,1,'6C 6D draw KD KC 2C 8H=D draw 8S=H AH QH 5H KH draw 6H 6S 8D=D draw AD AS draw 4S draw 8C=D draw 10D 7D 9D','0 0 0 209');
INSERT INTO "rounds" VALUES(5,1,'JD 6D QD QS 8C=D 8D=S draw pass 8C=C 3C draw pass QC draw 2C draw pass 7C AC AS AH 10H','0 0 64 0');
INSERT INTO "rounds" VALUES(5,2,'AD 10D QD 7D 8S=S 6S draw 6H draw pass QH draw QS JS draw pass JS 2S draw pass 3S QS','0 110 64 0');
INSERT INTO "rounds" VALUES(11,1,'9D 8S=C 4C 4H 10H 3H KH QH 2H 8C=C draw 2C draw 8D=S draw 8H=H draw AH JH 9H 6H 6C draw 9C 9S draw 5S 5C draw 5H draw pass pass 5D QD 3D 4D KD 10D 10S 10C','0 121 0 0');
INSERT INTO "rounds" VALUES(11,2,'KS KH 9H 9S 9D 6D QD QC 8D=D draw 4D draw 8S=H draw QH 5H 10H 6H draw 8C=S draw 5S 3S AS 4S 4H 2H 7H 7S draw 7C 10C JC','65 121 0 0');
INSERT INTO "rounds" VALUES(11,3,'KS draw QS 2S 2H KH 7H 10H 8S=C 10C 10D 6D 8C=C 3C 6C 2C KC draw QC draw 5C draw 8H=H draw 4H QH 3H JH JC JD 4D KD draw 9D AD AH draw 5H draw 5D draw 8D=H draw pass pass pass 9H 9S JS pass 4S 10S 3S','65 184 0 0');
INSERT INTO "rounds" VALUES(11,4,'AS AD AC draw 4C QC KC 6C 6D QD 5D 8C=C draw JC 9C 2C 3C 3S draw 8S=C 8D','65 382 0 0');
CREATE TABLE saved_rules (
	user_id BIGINT NOT NULL, 
	name TEXT NOT NULL, 
	setup TEXT NOT NULL, 
	PRIMARY KEY (user_id, name)
);
CREATE TABLE seasons (
	guild_id BIGINT NOT NULL, 
	number INTEGER NOT NULL, 
	ended_at DOUBLE NOT NULL, 
	PRIMARY KEY (guild_id, number)
);
CREATE TABLE seats (
	game_id INTEGER NOT NULL, 
	seat INTEGER NOT NULL, 
	user_id BIGINT, 
	total INTEGER NOT NULL, 
	playing BOOLEAN NOT NULL, server_id BIGINT, private BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (game_id, seat), 
	FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "seats" VALUES(1,0,1,0,1,100,0);
INSERT INTO "seats" VALUES(1,1,2,0,1,100,0);
INSERT INTO "seats" VALUES(1,2,3,0,1,100,0);
INSERT INTO "seats" VALUES(1,3,NULL,0,0,100,0);
INSERT INTO "seats" VALUES(2,0,1,0,1,100,0);
INSERT INTO "seats" VALUES(2,1,2,0,1,100,0);
INSERT INTO "seats" VALUES(2,2,3,0,1,100,0);
INSERT INTO "seats" VALUES(2,3,NULL,0,0,100,0);
INSERT INTO "seats" VALUES(3,0,1,0,1,100,0);
INSERT INTO "seats" VALUES(3,1,2,0,1,100,0);
INSERT INTO "seats" VALUES(3,2,3,0,1,100,0);
INSERT INTO "seats" VALUES(3,3,NULL,209,0,100,0);
INSERT INTO "seats" VALUES(4,0,1,0,1,100,0);
INSERT INTO "seats" VALUES(4,1,2,0,1,100,0);
INSERT INTO "seats" VALUES(4,2,3,0,1,100,0);
INSERT INTO "seats" VALUES(4,3,NULL,0,0,100,0);
INSERT INTO "seats" VALUES(5,0,1,0,1,100,0);
INSERT INTO "seats" VALUES(5,1,2,110,1,100,0);
INSERT INTO "seats" VALUES(5,2,3,64,1,100,0);
INSERT INTO "seats" VALUES(5,3,NULL,0,0,100,0);
INSERT INTO "seats" VALUES(6,0,1,0,1,100,0);
INSERT INTO "seats" VALUES(6,1,2,0,1,100,0);
INSERT INTO "seats" VALUES(6,2,3,0,1,100,0);
INSERT INTO "seats" VALUES(6,3,NULL,0,0,100,0);
INSERT INTO "seats" VALUES(7,0,1,0,1,100,0);
INSERT INTO "seats" VALUES(7,1,2,0,1,100,0);
INSERT INTO "seats" VALUES(7,2,3,0,1,100,0);
INSERT INTO "seats" VALUES(7,3,NULL,0,0,100,0);
INSERT INTO "seats" VALUES(8,0,1,0,1,100,0);
INSERT INTO "seats" VALUES(8,1,2,0,0,100,0);
INSERT INTO "seats" VALUES(8,2,3,0,1,100,0);
INSERT INTO "seats" VALUES(8,3,NULL,0,0,100,0);
INSERT INTO "seats" VALUES(8,4,4,0,1,100,0);
INSERT INTO "seats" VALUES(9,0,1,0,1,100,0);
INSERT INTO "seats" VALUES(9,1,2,0,1,100,0);
INSERT INTO "seats" VALUES(9,2,3,0,1,100,0);
INSERT INTO "seats" VALUES(9,3,NULL,0,0,100,0);
INSERT INTO "seats" VALUES(10,0,1,0,1,100,0);
INSERT INTO "seats" VALUES(10,1,2,0,1,100,0);
INSERT INTO "seats" VALUES(10,2,3,0,1,100,0);
INSERT INTO "seats" VALUES(10,3,NULL,0,0,100,0);
INSERT INTO "seats" VALUES(11,0,1,65,0,100,0);
INSERT INTO "seats" VALUES(11,1,2,382,0,100,0);
INSERT INTO "seats" VALUES(11,2,3,0,0,100,0);
INSERT INTO "seats" VALUES(11,3,NULL,0,0,100,0);
INSERT INTO "seats" VALUES(12,0,1,0,0,100,0);
INSERT INTO "seats" VALUES(12,1,2,0,0,100,0);
INSERT INTO "seats" VALUES(12,2,3,0,0,100,0);
INSERT INTO "seats" VALUES(12,3,NULL,0,0,100,0);
CREATE TABLE servers (
	id BIGINT NOT NULL, 
	setup TEXT, 
	language TEXT, 
	removed_at DOUBLE, threads BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "servers" VALUES(100,'{"rule_set":"party","pace":"live","house":{"target":null,"hand_size":6,"draw_until_fit":null,"draw_by_choice":null,"reshuffle":null,"action_cards":null,"chaining":null,"eight_value":null,"ace_value":null,"face_value":null,"rounds":null,"draw_up_to":null,"short_deck":null,"jokers":null,"wild_on_wild":null,"runs":null,"plain_finish":null,"must_call":null,"lowest_wins":null,"card_effects":null},"auto_play":"forced"}','fr',NULL,0);
CREATE TABLE shards (
	id INTEGER NOT NULL, 
	up BOOLEAN NOT NULL, 
	alive_at DOUBLE, 
	downtime DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "shards" VALUES(0,0,NULL,0.0);
CREATE TABLE table_alerts (
	channel_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	guild_id BIGINT NOT NULL, 
	alerted_at DOUBLE DEFAULT '0' NOT NULL, 
	pending_game_id INTEGER, 
	PRIMARY KEY (channel_id, user_id)
);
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
INSERT INTO "tallies" VALUES(1,0,'people','any','all',0,1,0,65,NULL,NULL,NULL,NULL);
INSERT INTO "tallies" VALUES(1,0,'people','any','month',24325,1,0,65,NULL,NULL,NULL,NULL);
INSERT INTO "tallies" VALUES(1,0,'people','any','week',2974,1,0,65,NULL,NULL,NULL,NULL);
INSERT INTO "tallies" VALUES(1,0,'people','classic','all',0,1,0,65,NULL,NULL,NULL,NULL);
INSERT INTO "tallies" VALUES(1,0,'people','classic','month',24325,1,0,65,NULL,NULL,NULL,NULL);
INSERT INTO "tallies" VALUES(1,0,'people','classic','week',2974,1,0,65,NULL,NULL,NULL,NULL);
INSERT INTO "tallies" VALUES(1,100,'people','any','all',0,1,0,65,2.57172621701873573841e+01,8.05822422280237837811e+00,1031,NULL);
INSERT INTO "tallies" VALUES(1,100,'people','any','month',24325,1,0,65,2.57172621701873573841e+01,8.05822422280237837811e+00,1031,NULL);
INSERT INTO "tallies" VALUES(1,100,'people','any','season',1,1,0,65,2.57172621701873573841e+01,8.05822422280237837811e+00,1031,NULL);
INSERT INTO "tallies" VALUES(1,100,'people','any','week',2974,1,0,65,2.57172621701873573841e+01,8.05822422280237837811e+00,1031,NULL);
INSERT INTO "tallies" VALUES(1,100,'people','classic','all',0,1,0,65,2.57172621701873573841e+01,8.05822422280237837811e+00,1031,NULL);
INSERT INTO "tallies" VALUES(1,100,'people','classic','month',24325,1,0,65,2.57172621701873573841e+01,8.05822422280237837811e+00,1031,NULL);
INSERT INTO "tallies" VALUES(1,100,'people','classic','season',1,1,0,65,2.57172621701873573841e+01,8.05822422280237837811e+00,1031,NULL);
INSERT INTO "tallies" VALUES(1,100,'people','classic','week',2974,1,0,65,2.57172621701873573841e+01,8.05822422280237837811e+00,1031,NULL);
INSERT INTO "tallies" VALUES(2,100,'people','any','all',0,1,1,382,2.78690486807494259835e+01,8.20524337739799314306e+00,1065,NULL);
INSERT INTO "tallies" VALUES(2,100,'people','any','month',24325,1,1,382,2.78690486807494259835e+01,8.20524337739799314306e+00,1065,NULL);
INSERT INTO "tallies" VALUES(2,100,'people','any','season',1,1,1,382,2.78690486807494259835e+01,8.20524337739799314306e+00,1065,NULL);
INSERT INTO "tallies" VALUES(2,100,'people','any','week',2974,1,1,382,2.78690486807494259835e+01,8.20524337739799314306e+00,1065,NULL);
INSERT INTO "tallies" VALUES(2,100,'people','classic','all',0,1,1,382,2.78690486807494259835e+01,8.20524337739799314306e+00,1065,NULL);
INSERT INTO "tallies" VALUES(2,100,'people','classic','month',24325,1,1,382,2.78690486807494259835e+01,8.20524337739799314306e+00,1065,NULL);
INSERT INTO "tallies" VALUES(2,100,'people','classic','season',1,1,1,382,2.78690486807494259835e+01,8.20524337739799314306e+00,1065,NULL);
INSERT INTO "tallies" VALUES(2,100,'people','classic','week',2974,1,1,382,2.78690486807494259835e+01,8.20524337739799314306e+00,1065,NULL);
INSERT INTO "tallies" VALUES(3,100,'people','any','all',0,1,0,0,2.14136891490632166324e+01,8.05822422280237837811e+00,945,NULL);
INSERT INTO "tallies" VALUES(3,100,'people','any','month',24325,1,0,0,2.14136891490632166324e+01,8.05822422280237837811e+00,945,NULL);
INSERT INTO "tallies" VALUES(3,100,'people','any','season',1,1,0,0,2.14136891490632166324e+01,8.05822422280237837811e+00,945,NULL);
INSERT INTO "tallies" VALUES(3,100,'people','any','week',2974,1,0,0,2.14136891490632166324e+01,8.05822422280237837811e+00,945,NULL);
INSERT INTO "tallies" VALUES(3,100,'people','classic','all',0,1,0,0,2.14136891490632166324e+01,8.05822422280237837811e+00,945,NULL);
INSERT INTO "tallies" VALUES(3,100,'people','classic','month',24325,1,0,0,2.14136891490632166324e+01,8.05822422280237837811e+00,945,NULL);
INSERT INTO "tallies" VALUES(3,100,'people','classic','season',1,1,0,0,2.14136891490632166324e+01,8.05822422280237837811e+00,945,NULL);
INSERT INTO "tallies" VALUES(3,100,'people','classic','week',2974,1,0,0,2.14136891490632166324e+01,8.05822422280237837811e+00,945,NULL);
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
CREATE TABLE unlisted (
	user_id BIGINT NOT NULL, 
	guild_id BIGINT NOT NULL, 
	reason TEXT NOT NULL, 
	PRIMARY KEY (user_id, guild_id, reason)
)
 WITHOUT ROWID

;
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
CREATE INDEX ix_meetings_guild_id ON meetings (guild_id);
CREATE INDEX ix_meetings_other_user_id ON meetings (other_user_id);
CREATE INDEX ix_results_rated ON results (user_id, guild_id, ended_at, game_id) WHERE rating IS NOT NULL;
CREATE INDEX ix_tournaments_open ON tournaments (guild_id) WHERE ended_at IS NULL;
CREATE INDEX ix_games_ended ON games (ended_at, status) WHERE ended_at IS NOT NULL;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('games',12);
COMMIT;
