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
	score INTEGER, finished_at DOUBLE, 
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
INSERT INTO "games" VALUES(1,100,1000,'lobby',1,1.79890861380670404434e+09,3,'{"place":{"guild_id":100,"channel_id":1000,"guild_name":"Card Club","channel_name":"lobby","language":"en","owner_id":null,"parent_id":null,"own_thread":false},"setup":{"rule_set":"classic","pace":"daily","house":{"target":300,"hand_size":null,"draw_until_fit":null,"draw_by_choice":null,"reshuffle":null,"action_cards":null,"chaining":null,"eight_value":null,"ace_value":null,"face_value":null,"rounds":null,"draw_up_to":null,"short_deck":null,"jokers":null,"wild_on_wild":null,"runs":null,"plain_finish":null,"must_call":null,"lowest_wins":null,"card_effects":null},"auto_play":"forced"},"seats":[{"name":"Alice","user_id":1,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"","holiday":null,"days_waited":0},{"name":"Bob","user_id":2,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"","holiday":null,"days_waited":0},{"name":"Carol","user_id":3,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"","holiday":null,"days_waited":0},{"name":"Pip","user_id":null,"level":"easy","late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"","holiday":null,"days_waited":0}],"opened_at":1798908583.801394,"id":1,"status":"lobby","ending":null,"kind":"table","part_of":0,"closes_at":null,"hinted":false,"sealed_until":0.0,"dealt_at":0.0,"moved_at":0.0,"ended_at":0.0,"checkpoint":null,"log":[],"authors":"","seen_round":0,"recaps":[],"votes":[],"live_asked_at":0.0,"slow_pace":null,"moderators":[],"guests":{"invitation_only":false,"invited":[],"barred":[],"arrivals":["abcc067c","0b1028cc"],"requests":[],"offer":null},"lobby_notes":{"hours_ahead":[0,null,null],"tell_changes_at":null},"shares_channel":false,"rematch_id":null,"clock":{"alarm":"tell_host","alarm_at":1798908643.801394,"turn":null,"waiting_on":null,"deadline":1798994983.801394,"stopped_at":null,"notice_at":null,"told":false,"told_at":0.0,"onlookers":[]},"downtime":0.0}','{"owed":{},"pending":{"0":{"kind":"edit","number":1,"due_at":1798908613.806704,"owner":"29f6ab9c","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null,"first_said":null,"corrects":0}},"news":[],"sent":[],"last_number":1,"mentions":[],"summaries":[],"dealer_seat":null,"watched":false,"held_until":null,"table_id":null,"old_table_id":null,"lasting_hand":null,"posted_at":0.0,"table_after":1798908585.806704,"blocked_since":null,"missing_permissions":[]}',0,0,NULL,NULL);
INSERT INTO "games" VALUES(2,100,1001,'playing',2,1798908613.81517,3,'{"place":{"guild_id":100,"channel_id":1001,"guild_name":"Card Club","channel_name":"just dealt","language":"en","owner_id":null,"parent_id":null,"own_thread":false},"setup":{"rule_set":"classic","pace":"daily","house":{"target":300,"hand_size":null,"draw_until_fit":null,"draw_by_choice":null,"reshuffle":null,"action_cards":null,"chaining":null,"eight_value":null,"ace_value":null,"face_value":null,"rounds":null,"draw_up_to":null,"short_deck":null,"jokers":null,"wild_on_wild":null,"runs":null,"plain_finish":null,"must_call":null,"lowest_wins":null,"card_effects":null},"auto_play":"forced"},"seats":[{"name":"Alice","user_id":1,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":true,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"","holiday":null,"days_waited":0},{"name":"Bob","user_id":2,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"","holiday":null,"days_waited":0},{"name":"Carol","user_id":3,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"","holiday":null,"days_waited":0},{"name":"Pip","user_id":null,"level":"easy","late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"","holiday":null,"days_waited":0}],"opened_at":1798908583.812384,"id":2,"status":"playing","ending":null,"kind":"table","part_of":0,"closes_at":null,"hinted":false,"sealed_until":0.0,"dealt_at":1798908583.819701,"moved_at":0.0,"ended_at":0.0,"checkpoint":{"rules":{"hand_size":5,"two_player_hand_size":5,"target":300,"rounds":null,"draw_until_fit":true,"draw_by_choice":false,"reshuffle":false,"action_cards":"none","chaining":"none","doubled":false,"eight_value":50,"ace_value":1,"face_value":10,"card_effects":[["8","wild"]],"short_deck":false,"jokers":false,"draw_up_to":1,"wild_on_wild":true,"runs":false,"plain_finish":false,"must_call":false,"lowest_wins":false,"countdown":false},"seed":"46c4c3d7418fd802d09cccc655228c36","target":300,"totals":[0,0,0,0],"dealer":3,"round_number":1,"step":0,"left_in_hand":[0,0,0,0]},"log":[],"authors":"","seen_round":0,"recaps":[],"votes":[],"live_asked_at":0.0,"slow_pace":null,"moderators":[],"guests":{"invitation_only":false,"invited":[],"barred":[],"arrivals":["cd5c2dd3","bc8f31b5"],"requests":[],"offer":null},"lobby_notes":{"hours_ahead":[],"tell_changes_at":null},"shares_channel":false,"rematch_id":null,"clock":{"alarm":"remind","alarm_at":1798999200.0,"turn":[1,0],"waiting_on":1,"deadline":1799020800.0,"stopped_at":null,"notice_at":null,"told":true,"told_at":1798908583.819618,"onlookers":[]},"downtime":0.0}','{"owed":{"0":"repost","1":"deal"},"pending":{"0":{"kind":"edit","number":1,"due_at":1798908613.81517,"owner":"29f6ab9c","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null,"first_said":null,"corrects":0},"2":{"kind":"deal","number":2,"due_at":1798908613.819618,"owner":"29f6ab9c","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null,"first_said":{"standing":"","turn":""},"corrects":0},"3":{"kind":"deal","number":3,"due_at":1798908613.819618,"owner":"29f6ab9c","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null,"first_said":{"standing":"","turn":""},"corrects":0}},"news":[],"sent":[],"last_number":3,"mentions":[],"summaries":[],"dealer_seat":null,"watched":true,"held_until":1798927200.0,"table_id":null,"old_table_id":null,"lasting_hand":null,"posted_at":0.0,"table_after":1798908585.81517,"blocked_since":null,"missing_permissions":[]}',0,0,NULL,NULL);
INSERT INTO "games" VALUES(3,100,1002,'playing',3,1.79890861382962608337e+09,3,'{"place":{"guild_id":100,"channel_id":1002,"guild_name":"Card Club","channel_name":"second round","language":"en","owner_id":null,"parent_id":null,"own_thread":false},"setup":{"rule_set":"hollywood","pace":"daily","house":{"target":300,"hand_size":null,"draw_until_fit":null,"draw_by_choice":null,"reshuffle":null,"action_cards":null,"chaining":null,"eight_value":null,"ace_value":null,"face_value":null,"rounds":null,"draw_up_to":null,"short_deck":null,"jokers":null,"wild_on_wild":null,"runs":null,"plain_finish":null,"must_call":null,"lowest_wins":null,"card_effects":null},"auto_play":"forced"},"seats":[{"name":"Alice","user_id":1,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":true,"dealt":true,"sat_out":false,"removed":false,"moderated":false,"own_choices":2,"missed_choices":0,"username":"","holiday":null,"days_waited":0},{"name":"Bob","user_id":2,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":true,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":3,"missed_choices":0,"username":"","holiday":null,"days_waited":0},{"name":"Carol","user_id":3,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":true,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":2,"missed_choices":0,"username":"","holiday":null,"days_waited":0},{"name":"Pip","user_id":null,"level":"easy","late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":true,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":2,"missed_choices":0,"username":"","holiday":null,"days_waited":0}],"opened_at":1798908583.824925,"id":3,"status":"playing","ending":null,"kind":"table","part_of":0,"closes_at":null,"hinted":false,"sealed_until":0.0,"dealt_at":1798908583.831995,"moved_at":1798908583.836569,"ended_at":0.0,"checkpoint":{"rules":{"hand_size":5,"two_player_hand_size":5,"target":300,"rounds":null,"draw_until_fit":true,"draw_by_choice":false,"reshuffle":false,"action_cards":"none","chaining":"none","doubled":false,"eight_value":20,"ace_value":15,"face_value":10,"card_effects":[["8","wild"]],"short_deck":false,"jokers":false,"draw_up_to":1,"wild_on_wild":true,"runs":false,"plain_finish":false,"must_call":false,"lowest_wins":false,"countdown":false},"seed":"c6de5ba8cc4e71058f4787721fc1a62a","target":300,"totals":[64,0,0,0],"dealer":3,"round_number":2,"step":20,"left_in_hand":[0,34,2,28]},"log":["2H"],"authors":"ppppppppppppppppppppp","seen_round":0,"recaps":[{"number":1,"hands":["","3H 6H 7C 3D 5D QD","2H","9S 9D JD"],"values":[0,34,2,28],"winners":[0],"points":[64,0,0,0],"totals":[64,0,0,0],"played_for":[],"last_moves":"6 1 draw drew:1:5\n7 1 AS\n8 2 QS\n9 3 10S\n10 0 5S\n11 1 5C\n12 2 10C\n13 3 4C\n14 0 9C\n15 1 AC\n16 2 2C\n17 3 draw drew:3:3\n18 3 2D\n19 0 AD","idle":[],"stood_in":[]}],"votes":[],"live_asked_at":0.0,"slow_pace":null,"moderators":[],"guests":{"invitation_only":false,"invited":[],"barred":[],"arrivals":["44b12bcd","59f0b191"],"requests":[],"offer":null},"lobby_notes":{"hours_ahead":[],"tell_changes_at":null},"shares_channel":false,"rematch_id":null,"clock":{"alarm":"remind","alarm_at":1798973383.834219,"turn":[2,1],"waiting_on":2,"deadline":1798994983.834219,"stopped_at":1798908583.834219,"notice_at":null,"told":true,"told_at":1798908583.834219,"onlookers":[]},"downtime":0.0}','{"owed":{"0":"repost","1":"deal","2":"deal","3":"deal"},"pending":{"0":{"kind":"edit","number":1,"due_at":1798908613.829626,"owner":"29f6ab9c","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null,"first_said":null,"corrects":0},"2":{"kind":"deal","number":2,"due_at":1798908613.831834,"owner":"29f6ab9c","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null,"first_said":{"standing":"","turn":""},"corrects":0},"3":{"kind":"deal","number":3,"due_at":1798908613.831834,"owner":"29f6ab9c","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null,"first_said":{"standing":"","turn":""},"corrects":0}},"news":[],"sent":[],"last_number":3,"mentions":[],"summaries":[{"number":1,"hands":["","3H 6H 7C 3D 5D QD","2H","9S 9D JD"],"values":[0,34,2,28],"winners":[0],"points":[64,0,0,0],"totals":[64,0,0,0],"played_for":[],"last_moves":"6 1 draw drew:1:5\n7 1 AS\n8 2 QS\n9 3 10S\n10 0 5S\n11 1 5C\n12 2 10C\n13 3 4C\n14 0 9C\n15 1 AC\n16 2 2C\n17 3 draw drew:3:3\n18 3 2D\n19 0 AD","idle":[],"stood_in":[]}],"dealer_seat":null,"watched":true,"held_until":1798927200.0,"table_id":null,"old_table_id":null,"lasting_hand":null,"posted_at":0.0,"table_after":1798908585.829626,"blocked_since":null,"missing_permissions":[]}',0,0,NULL,NULL);
INSERT INTO "games" VALUES(4,100,1003,'playing',4,1.79890861384296607971e+09,3,'{"place":{"guild_id":100,"channel_id":1003,"guild_name":"Card Club","channel_name":"suit owed","language":"en","owner_id":null,"parent_id":null,"own_thread":false},"setup":{"rule_set":"traditional","pace":"daily","house":{"target":300,"hand_size":null,"draw_until_fit":null,"draw_by_choice":null,"reshuffle":null,"action_cards":null,"chaining":null,"eight_value":null,"ace_value":null,"face_value":null,"rounds":null,"draw_up_to":null,"short_deck":null,"jokers":null,"wild_on_wild":null,"runs":null,"plain_finish":null,"must_call":null,"lowest_wins":null,"card_effects":null},"auto_play":"forced"},"seats":[{"name":"Alice","user_id":1,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":true,"dealt":true,"sat_out":false,"removed":false,"moderated":false,"own_choices":1,"missed_choices":0,"username":"","holiday":null,"days_waited":0},{"name":"Bob","user_id":2,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"","holiday":null,"days_waited":0},{"name":"Carol","user_id":3,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"","holiday":null,"days_waited":0},{"name":"Pip","user_id":null,"level":"easy","late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":true,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":1,"missed_choices":0,"username":"","holiday":null,"days_waited":0}],"opened_at":1798908583.840398,"id":4,"status":"playing","ending":null,"kind":"table","part_of":0,"closes_at":null,"hinted":false,"sealed_until":0.0,"dealt_at":1798908583.844512,"moved_at":0.0,"ended_at":0.0,"checkpoint":{"rules":{"hand_size":5,"two_player_hand_size":7,"target":300,"rounds":null,"draw_until_fit":true,"draw_by_choice":true,"reshuffle":false,"action_cards":"none","chaining":"none","doubled":false,"eight_value":50,"ace_value":1,"face_value":10,"card_effects":[["8","wild"]],"short_deck":false,"jokers":false,"draw_up_to":1,"wild_on_wild":true,"runs":false,"plain_finish":false,"must_call":false,"lowest_wins":false,"countdown":false},"seed":"058b76a6163571976147f5c11fbe3021","target":300,"totals":[0,0,0,0],"dealer":2,"round_number":1,"step":0,"left_in_hand":[0,0,0,0]},"log":["QC","8H"],"authors":"pp","seen_round":0,"recaps":[],"votes":[],"live_asked_at":0.0,"slow_pace":null,"moderators":[],"guests":{"invitation_only":false,"invited":[],"barred":[],"arrivals":["306c8cc7","a22981dc"],"requests":[],"offer":null},"lobby_notes":{"hours_ahead":[],"tell_changes_at":null},"shares_channel":false,"rematch_id":null,"clock":{"alarm":"remind","alarm_at":1798999200.0,"turn":[1,1],"waiting_on":1,"deadline":1799020800.0,"stopped_at":null,"notice_at":null,"told":true,"told_at":1798908583.847434,"onlookers":[]},"downtime":0.0}','{"owed":{"0":"repost","1":"deal"},"pending":{"0":{"kind":"edit","number":1,"due_at":1798908613.842966,"owner":"29f6ab9c","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null,"first_said":null,"corrects":0},"2":{"kind":"deal","number":2,"due_at":1798908613.844436,"owner":"29f6ab9c","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null,"first_said":{"standing":"","turn":""},"corrects":0},"3":{"kind":"deal","number":3,"due_at":1798908613.844436,"owner":"29f6ab9c","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null,"first_said":{"standing":"","turn":""},"corrects":0}},"news":[],"sent":[],"last_number":3,"mentions":[],"summaries":[],"dealer_seat":null,"watched":true,"held_until":1798927200.0,"table_id":null,"old_table_id":null,"lasting_hand":null,"posted_at":0.0,"table_after":1798908585.842966,"blocked_since":null,"missing_permissions":[]}',0,0,NULL,NULL);
INSERT INTO "games" VALUES(5,100,1004,'playing',3,1.79890858537250709534e+09,3,'{"place":{"guild_id":100,"channel_id":1004,"guild_name":"Card Club","channel_name":"chain","language":"en","owner_id":null,"parent_id":null,"own_thread":false},"setup":{"rule_set":"chaining","pace":"daily","house":{"target":300,"hand_size":null,"draw_until_fit":null,"draw_by_choice":null,"reshuffle":null,"action_cards":null,"chaining":null,"eight_value":null,"ace_value":null,"face_value":null,"rounds":null,"draw_up_to":null,"short_deck":null,"jokers":null,"wild_on_wild":null,"runs":null,"plain_finish":null,"must_call":null,"lowest_wins":null,"card_effects":null},"auto_play":"forced"},"seats":[{"name":"Alice","user_id":1,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":true,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"","holiday":null,"days_waited":0},{"name":"Bob","user_id":2,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":true,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":1,"missed_choices":0,"username":"","holiday":null,"days_waited":0},{"name":"Carol","user_id":3,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":true,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":1,"missed_choices":0,"username":"","holiday":null,"days_waited":0},{"name":"Pip","user_id":null,"level":"easy","late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"","holiday":null,"days_waited":0}],"opened_at":1798908583.856551,"id":5,"status":"playing","ending":null,"kind":"table","part_of":0,"closes_at":null,"hinted":false,"sealed_until":0.0,"dealt_at":1798908583.866545,"moved_at":1798908583.872885,"ended_at":0.0,"checkpoint":{"rules":{"hand_size":5,"two_player_hand_size":7,"target":300,"rounds":null,"draw_until_fit":false,"draw_by_choice":true,"reshuffle":true,"action_cards":"printed","chaining":"all","doubled":true,"eight_value":50,"ace_value":1,"face_value":20,"card_effects":[["8","wild"]],"short_deck":false,"jokers":false,"draw_up_to":1,"wild_on_wild":true,"runs":false,"plain_finish":false,"must_call":false,"lowest_wins":false,"countdown":false},"seed":"66f0594cb01cdaddddba536a310ae5ac","target":300,"totals":[0,0,0,0],"dealer":0,"round_number":1,"step":0,"left_in_hand":[0,0,0,0]},"log":["5C","KC"],"authors":"pp","seen_round":0,"recaps":[],"votes":[],"live_asked_at":0.0,"slow_pace":null,"moderators":[],"guests":{"invitation_only":false,"invited":[],"barred":[],"arrivals":["0234df6c","21d45d33"],"requests":[],"offer":null},"lobby_notes":{"hours_ahead":[],"tell_changes_at":null},"shares_channel":false,"rematch_id":null,"clock":{"alarm":"computer","alarm_at":1798908585.372507,"turn":[1,2],"waiting_on":null,"deadline":null,"stopped_at":null,"notice_at":null,"told":false,"told_at":0.0,"onlookers":[]},"downtime":0.0}','{"owed":{"0":"repost","1":"deal"},"pending":{"0":{"kind":"edit","number":1,"due_at":1798908613.858989,"owner":"29f6ab9c","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null,"first_said":null,"corrects":0},"2":{"kind":"deal","number":2,"due_at":1798908613.86647,"owner":"29f6ab9c","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null,"first_said":{"standing":"","turn":"(1, 0) daily"},"corrects":0},"3":{"kind":"deal","number":3,"due_at":1798908613.86647,"owner":"29f6ab9c","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null,"first_said":{"standing":"","turn":""},"corrects":0}},"news":[],"sent":[],"last_number":3,"mentions":[],"summaries":[],"dealer_seat":null,"watched":true,"held_until":1798927200.0,"table_id":null,"old_table_id":null,"lasting_hand":null,"posted_at":0.0,"table_after":1798908585.858989,"blocked_since":null,"missing_permissions":[]}',0,0,NULL,NULL);
INSERT INTO "games" VALUES(6,100,1005,'playing',3,1.79890858539239096642e+09,3,'{"place":{"guild_id":100,"channel_id":1005,"guild_name":"Card Club","channel_name":"drew one","language":"en","owner_id":null,"parent_id":null,"own_thread":false},"setup":{"rule_set":"action","pace":"daily","house":{"target":300,"hand_size":null,"draw_until_fit":null,"draw_by_choice":null,"reshuffle":null,"action_cards":null,"chaining":null,"eight_value":null,"ace_value":null,"face_value":null,"rounds":null,"draw_up_to":null,"short_deck":null,"jokers":null,"wild_on_wild":null,"runs":null,"plain_finish":null,"must_call":null,"lowest_wins":null,"card_effects":null},"auto_play":"forced"},"seats":[{"name":"Alice","user_id":1,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":true,"dealt":true,"sat_out":false,"removed":false,"moderated":false,"own_choices":2,"missed_choices":0,"username":"","holiday":null,"days_waited":0},{"name":"Bob","user_id":2,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":true,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":1,"missed_choices":0,"username":"","holiday":null,"days_waited":0},{"name":"Carol","user_id":3,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":true,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":1,"missed_choices":0,"username":"","holiday":null,"days_waited":0},{"name":"Pip","user_id":null,"level":"easy","late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":true,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":2,"missed_choices":0,"username":"","holiday":null,"days_waited":0}],"opened_at":1798908583.877179,"id":6,"status":"playing","ending":null,"kind":"table","part_of":0,"closes_at":null,"hinted":false,"sealed_until":0.0,"dealt_at":1798908583.888618,"moved_at":1798908583.893353,"ended_at":0.0,"checkpoint":{"rules":{"hand_size":5,"two_player_hand_size":7,"target":300,"rounds":null,"draw_until_fit":false,"draw_by_choice":true,"reshuffle":true,"action_cards":"printed","chaining":"none","doubled":false,"eight_value":50,"ace_value":1,"face_value":20,"card_effects":[["8","wild"]],"short_deck":false,"jokers":false,"draw_up_to":1,"wild_on_wild":true,"runs":false,"plain_finish":false,"must_call":false,"lowest_wins":false,"countdown":false},"seed":"afa6ecbdea086d56fa3653b2bfdb20d3","target":300,"totals":[0,0,0,0],"dealer":2,"round_number":1,"step":0,"left_in_hand":[0,0,0,0]},"log":["6H","QH","AH","8H=C","5C","9C","draw"],"authors":"ppppppp","seen_round":0,"recaps":[],"votes":[],"live_asked_at":0.0,"slow_pace":null,"moderators":[],"guests":{"invitation_only":false,"invited":[],"barred":[],"arrivals":["07fc6cc4","ab77aa39"],"requests":[],"offer":null},"lobby_notes":{"hours_ahead":[],"tell_changes_at":null},"shares_channel":false,"rematch_id":null,"clock":{"alarm":"computer","alarm_at":1798908585.392391,"turn":[1,6],"waiting_on":null,"deadline":null,"stopped_at":null,"notice_at":null,"told":false,"told_at":0.0,"onlookers":[]},"downtime":0.0}','{"owed":{"0":"repost","1":"deal"},"pending":{"0":{"kind":"edit","number":1,"due_at":1798908613.884685,"owner":"29f6ab9c","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null,"first_said":null,"corrects":0},"2":{"kind":"deal","number":2,"due_at":1798908613.888547,"owner":"29f6ab9c","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null,"first_said":{"standing":"","turn":""},"corrects":0},"3":{"kind":"deal","number":3,"due_at":1798908613.888547,"owner":"29f6ab9c","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null,"first_said":{"standing":"","turn":""},"corrects":0}},"news":[],"sent":[],"last_number":3,"mentions":[],"summaries":[],"dealer_seat":null,"watched":true,"held_until":1798927200.0,"table_id":null,"old_table_id":null,"lasting_hand":null,"posted_at":0.0,"table_after":1798908585.884685,"blocked_since":null,"missing_permissions":[]}',0,0,NULL,NULL);
INSERT INTO "games" VALUES(7,100,1006,'playing',3,1.79890858540454792976e+09,3,'{"place":{"guild_id":100,"channel_id":1006,"guild_name":"Card Club","channel_name":"computer on turn","language":"en","owner_id":null,"parent_id":null,"own_thread":false},"setup":{"rule_set":"party","pace":"daily","house":{"target":300,"hand_size":null,"draw_until_fit":null,"draw_by_choice":null,"reshuffle":null,"action_cards":null,"chaining":null,"eight_value":null,"ace_value":null,"face_value":null,"rounds":null,"draw_up_to":null,"short_deck":null,"jokers":null,"wild_on_wild":null,"runs":null,"plain_finish":null,"must_call":null,"lowest_wins":null,"card_effects":null},"auto_play":"forced"},"seats":[{"name":"Alice","user_id":1,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":true,"dealt":true,"sat_out":false,"removed":false,"moderated":false,"own_choices":1,"missed_choices":0,"username":"","holiday":null,"days_waited":0},{"name":"Bob","user_id":2,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":true,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"","holiday":null,"days_waited":0},{"name":"Carol","user_id":3,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":true,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":1,"missed_choices":0,"username":"","holiday":null,"days_waited":0},{"name":"Pip","user_id":null,"level":"easy","late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"","holiday":null,"days_waited":0}],"opened_at":1798908583.897284,"id":7,"status":"playing","ending":null,"kind":"table","part_of":0,"closes_at":null,"hinted":false,"sealed_until":0.0,"dealt_at":1798908583.901865,"moved_at":1798908583.905859,"ended_at":0.0,"checkpoint":{"rules":{"hand_size":5,"two_player_hand_size":7,"target":300,"rounds":null,"draw_until_fit":false,"draw_by_choice":true,"reshuffle":true,"action_cards":"ranks","chaining":"draw_twos","doubled":false,"eight_value":50,"ace_value":1,"face_value":10,"card_effects":[["8","wild"]],"short_deck":false,"jokers":false,"draw_up_to":1,"wild_on_wild":true,"runs":false,"plain_finish":false,"must_call":false,"lowest_wins":false,"countdown":false},"seed":"84229f2fcb984dfcf7dcf4ab72309f5f","target":300,"totals":[0,0,0,0],"dealer":3,"round_number":1,"step":0,"left_in_hand":[0,0,0,0]},"log":["2D","draw","2C"],"authors":"ppp","seen_round":0,"recaps":[],"votes":[],"live_asked_at":0.0,"slow_pace":null,"moderators":[],"guests":{"invitation_only":false,"invited":[],"barred":[],"arrivals":["ea610618","0216cd08"],"requests":[],"offer":null},"lobby_notes":{"hours_ahead":[],"tell_changes_at":null},"shares_channel":false,"rematch_id":null,"clock":{"alarm":"computer","alarm_at":1798908585.404548,"turn":[1,3],"waiting_on":null,"deadline":null,"stopped_at":null,"notice_at":null,"told":false,"told_at":0.0,"onlookers":[]},"downtime":0.0}','{"owed":{"0":"repost","1":"deal"},"pending":{"0":{"kind":"edit","number":1,"due_at":1798908613.899644,"owner":"29f6ab9c","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null,"first_said":null,"corrects":0},"2":{"kind":"deal","number":2,"due_at":1798908613.901806,"owner":"29f6ab9c","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null,"first_said":{"standing":"","turn":""},"corrects":0},"3":{"kind":"deal","number":3,"due_at":1798908613.901806,"owner":"29f6ab9c","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null,"first_said":{"standing":"","turn":""},"corrects":0}},"news":[],"sent":[],"last_number":3,"mentions":[],"summaries":[],"dealer_seat":null,"watched":true,"held_until":1798927200.0,"table_id":null,"old_table_id":null,"lasting_hand":null,"posted_at":0.0,"table_after":1798908585.899644,"blocked_since":null,"missing_permissions":[]}',0,0,NULL,NULL);
INSERT INTO "games" VALUES(8,100,1007,'playing',6,1.7989085854232211113e+09,3,'{"place":{"guild_id":100,"channel_id":1007,"guild_name":"Card Club","channel_name":"leaver, joiner and vote","language":"en","owner_id":null,"parent_id":null,"own_thread":false},"setup":{"rule_set":"classic","pace":"daily","house":{"target":300,"hand_size":null,"draw_until_fit":null,"draw_by_choice":null,"reshuffle":null,"action_cards":null,"chaining":null,"eight_value":null,"ace_value":null,"face_value":null,"rounds":null,"draw_up_to":null,"short_deck":null,"jokers":null,"wild_on_wild":null,"runs":null,"plain_finish":null,"must_call":null,"lowest_wins":null,"card_effects":null},"auto_play":"forced"},"seats":[{"name":"Alice","user_id":1,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":true,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"","holiday":null,"days_waited":0},{"name":"Bob","user_id":2,"level":null,"late":false,"left":1,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"","holiday":null,"days_waited":0},{"name":"Carol","user_id":3,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"","holiday":null,"days_waited":0},{"name":"Pip","user_id":null,"level":"easy","late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"","holiday":null,"days_waited":0},{"name":"Dave","user_id":4,"level":null,"late":true,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"","holiday":null,"days_waited":0}],"opened_at":1798908583.909681,"id":8,"status":"playing","ending":null,"kind":"table","part_of":0,"closes_at":null,"hinted":false,"sealed_until":0.0,"dealt_at":1798908583.920032,"moved_at":0.0,"ended_at":0.0,"checkpoint":{"rules":{"hand_size":5,"two_player_hand_size":5,"target":300,"rounds":null,"draw_until_fit":true,"draw_by_choice":false,"reshuffle":false,"action_cards":"none","chaining":"none","doubled":false,"eight_value":50,"ace_value":1,"face_value":10,"card_effects":[["8","wild"]],"short_deck":false,"jokers":false,"draw_up_to":1,"wild_on_wild":true,"runs":false,"plain_finish":false,"must_call":false,"lowest_wins":false,"countdown":false},"seed":"6b385baca0f721f670286ebcfbeae4c2","target":300,"totals":[0,0,0,0],"dealer":3,"round_number":1,"step":0,"left_in_hand":[0,0,0,0]},"log":["10C","join"],"authors":"a","seen_round":0,"recaps":[],"votes":[["end",0]],"live_asked_at":0.0,"slow_pace":null,"moderators":[],"guests":{"invitation_only":false,"invited":[],"barred":[],"arrivals":["6d35fc11","a0d2567e","ac9504eb"],"requests":[],"offer":null},"lobby_notes":{"hours_ahead":[],"tell_changes_at":null},"shares_channel":false,"rematch_id":null,"clock":{"alarm":"computer","alarm_at":1798908585.423221,"turn":[1,1],"waiting_on":null,"deadline":null,"stopped_at":null,"notice_at":null,"told":false,"told_at":0.0,"onlookers":[]},"downtime":0.0}','{"owed":{"0":"repost","1":"deal"},"pending":{"0":{"kind":"edit","number":1,"due_at":1798908613.914683,"owner":"29f6ab9c","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null,"first_said":null,"corrects":0},"2":{"kind":"deal","number":2,"due_at":1798908613.91996,"owner":"29f6ab9c","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null,"first_said":{"standing":"","turn":"(1, 1) daily"},"corrects":0},"3":{"kind":"deal","number":3,"due_at":1798908613.91996,"owner":"29f6ab9c","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null,"first_said":{"standing":"","turn":""},"corrects":0},"4":{"kind":"news","number":4,"due_at":1798908613.930918,"owner":"29f6ab9c","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":{"kind":"admitted","about":4,"name":"Dave","mentions":[]},"first_said":{"standing":"final","turn":null},"corrects":0}},"news":[[1,{"kind":"left","about":2,"name":"Bob","mentions":[]}],[3,{"kind":"left","about":2,"name":"Bob","mentions":[]}],[3,{"kind":"end_proposed","about":1,"name":"Alice","mentions":[]}]],"sent":[],"last_number":4,"mentions":[],"summaries":[],"dealer_seat":null,"watched":true,"held_until":1798927200.0,"table_id":null,"old_table_id":null,"lasting_hand":null,"posted_at":0.0,"table_after":1798908585.914683,"blocked_since":null,"missing_permissions":[]}',0,0,NULL,NULL);
INSERT INTO "games" VALUES(9,100,1008,'paused',3,1.79890861394534707069e+09,3,'{"place":{"guild_id":100,"channel_id":1008,"guild_name":"Card Club","channel_name":"paused","language":"en","owner_id":null,"parent_id":null,"own_thread":false},"setup":{"rule_set":"classic","pace":"daily","house":{"target":300,"hand_size":null,"draw_until_fit":null,"draw_by_choice":null,"reshuffle":null,"action_cards":null,"chaining":null,"eight_value":null,"ace_value":null,"face_value":null,"rounds":null,"draw_up_to":null,"short_deck":null,"jokers":null,"wild_on_wild":null,"runs":null,"plain_finish":null,"must_call":null,"lowest_wins":null,"card_effects":null},"auto_play":"forced"},"seats":[{"name":"Alice","user_id":1,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":true,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"","holiday":null,"days_waited":0},{"name":"Bob","user_id":2,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"","holiday":null,"days_waited":0},{"name":"Carol","user_id":3,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"","holiday":null,"days_waited":0},{"name":"Pip","user_id":null,"level":"easy","late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"","holiday":null,"days_waited":0}],"opened_at":1798908583.942726,"id":9,"status":"paused","ending":null,"kind":"table","part_of":0,"closes_at":null,"hinted":false,"sealed_until":0.0,"dealt_at":1798908583.947333,"moved_at":0.0,"ended_at":0.0,"checkpoint":{"rules":{"hand_size":5,"two_player_hand_size":5,"target":300,"rounds":null,"draw_until_fit":true,"draw_by_choice":false,"reshuffle":false,"action_cards":"none","chaining":"none","doubled":false,"eight_value":50,"ace_value":1,"face_value":10,"card_effects":[["8","wild"]],"short_deck":false,"jokers":false,"draw_up_to":1,"wild_on_wild":true,"runs":false,"plain_finish":false,"must_call":false,"lowest_wins":false,"countdown":false},"seed":"47bf2fac180eb61ecb2d30e8d634a6e9","target":300,"totals":[0,0,0,0],"dealer":1,"round_number":1,"step":0,"left_in_hand":[0,0,0,0]},"log":[],"authors":"","seen_round":0,"recaps":[],"votes":[],"live_asked_at":0.0,"slow_pace":null,"moderators":[],"guests":{"invitation_only":false,"invited":[],"barred":[],"arrivals":["cc8aa4aa","7404417e"],"requests":[],"offer":null},"lobby_notes":{"hours_ahead":[],"tell_changes_at":null},"shares_channel":false,"rematch_id":null,"clock":{"alarm":"unpause","alarm_at":1800118183.952423,"turn":null,"waiting_on":null,"deadline":null,"stopped_at":null,"notice_at":null,"told":false,"told_at":0.0,"onlookers":[]},"downtime":0.0}','{"owed":{"0":"repost","1":"deal"},"pending":{"0":{"kind":"edit","number":1,"due_at":1798908613.945347,"owner":"29f6ab9c","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null,"first_said":null,"corrects":0},"2":{"kind":"deal","number":2,"due_at":1798908613.947274,"owner":"29f6ab9c","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null,"first_said":{"standing":"","turn":""},"corrects":0},"3":{"kind":"deal","number":3,"due_at":1798908613.947274,"owner":"29f6ab9c","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null,"first_said":{"standing":"","turn":"(1, 0) daily"},"corrects":0}},"news":[],"sent":[],"last_number":3,"mentions":[],"summaries":[],"dealer_seat":null,"watched":true,"held_until":1798927200.0,"table_id":null,"old_table_id":null,"lasting_hand":null,"posted_at":0.0,"table_after":1798908585.945347,"blocked_since":null,"missing_permissions":[]}',0,0,NULL,NULL);
INSERT INTO "games" VALUES(10,100,1009,'asleep',3,1.79890861396069407463e+09,3,'{"place":{"guild_id":100,"channel_id":1009,"guild_name":"Card Club","channel_name":"asleep","language":"en","owner_id":null,"parent_id":null,"own_thread":false},"setup":{"rule_set":"classic","pace":"daily","house":{"target":300,"hand_size":null,"draw_until_fit":null,"draw_by_choice":null,"reshuffle":null,"action_cards":null,"chaining":null,"eight_value":null,"ace_value":null,"face_value":null,"rounds":null,"draw_up_to":null,"short_deck":null,"jokers":null,"wild_on_wild":null,"runs":null,"plain_finish":null,"must_call":null,"lowest_wins":null,"card_effects":null},"auto_play":"forced"},"seats":[{"name":"Alice","user_id":1,"level":null,"late":false,"left":0,"timeouts":2,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":true,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"","holiday":null,"days_waited":0},{"name":"Bob","user_id":2,"level":null,"late":false,"left":0,"timeouts":2,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"","holiday":null,"days_waited":0},{"name":"Carol","user_id":3,"level":null,"late":false,"left":0,"timeouts":2,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"","holiday":null,"days_waited":0},{"name":"Pip","user_id":null,"level":"easy","late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"","holiday":null,"days_waited":0}],"opened_at":1798908583.956485,"id":10,"status":"asleep","ending":null,"kind":"table","part_of":0,"closes_at":null,"hinted":false,"sealed_until":0.0,"dealt_at":1798908583.964511,"moved_at":0.0,"ended_at":0.0,"checkpoint":{"rules":{"hand_size":5,"two_player_hand_size":5,"target":300,"rounds":null,"draw_until_fit":true,"draw_by_choice":false,"reshuffle":false,"action_cards":"none","chaining":"none","doubled":false,"eight_value":50,"ace_value":1,"face_value":10,"card_effects":[["8","wild"]],"short_deck":false,"jokers":false,"draw_up_to":1,"wild_on_wild":true,"runs":false,"plain_finish":false,"must_call":false,"lowest_wins":false,"countdown":false},"seed":"8bad7f6479efd169c5465e08459aad65","target":300,"totals":[0,0,0,0],"dealer":1,"round_number":1,"step":0,"left_in_hand":[0,0,0,0]},"log":["9S"],"authors":"a","seen_round":0,"recaps":[],"votes":[],"live_asked_at":0.0,"slow_pace":null,"moderators":[],"guests":{"invitation_only":false,"invited":[],"barred":[],"arrivals":["17fe5efa","e0224cb3"],"requests":[],"offer":null},"lobby_notes":{"hours_ahead":[],"tell_changes_at":null},"shares_channel":false,"rematch_id":null,"clock":{"alarm":"abandon","alarm_at":1801500583.96726,"turn":null,"waiting_on":null,"deadline":null,"stopped_at":null,"notice_at":null,"told":false,"told_at":0.0,"onlookers":[]},"downtime":0.0}','{"owed":{"0":"repost","1":"deal"},"pending":{"0":{"kind":"edit","number":1,"due_at":1798908613.960694,"owner":"29f6ab9c","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null,"first_said":null,"corrects":0},"2":{"kind":"deal","number":2,"due_at":1798908613.964429,"owner":"29f6ab9c","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null,"first_said":{"standing":"","turn":""},"corrects":0},"3":{"kind":"deal","number":3,"due_at":1798908613.964429,"owner":"29f6ab9c","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null,"first_said":{"standing":"","turn":""},"corrects":0}},"news":[],"sent":[],"last_number":3,"mentions":[],"summaries":[],"dealer_seat":null,"watched":true,"held_until":1798927200.0,"table_id":null,"old_table_id":null,"lasting_hand":null,"posted_at":0.0,"table_after":1798908585.960694,"blocked_since":null,"missing_permissions":[]}',0,0,NULL,NULL);
INSERT INTO "games" VALUES(11,100,NULL,'finished',3,1.79890861397482395172e+09,3,'{"place":{"guild_id":100,"channel_id":1010,"guild_name":"Card Club","channel_name":"finished","language":"en","owner_id":null,"parent_id":null,"own_thread":false},"setup":{"rule_set":"classic","pace":"daily","house":{"target":300,"hand_size":null,"draw_until_fit":null,"draw_by_choice":null,"reshuffle":null,"action_cards":null,"chaining":null,"eight_value":null,"ace_value":null,"face_value":null,"rounds":null,"draw_up_to":null,"short_deck":null,"jokers":null,"wild_on_wild":null,"runs":null,"plain_finish":null,"must_call":null,"lowest_wins":null,"card_effects":null},"auto_play":"forced"},"seats":[{"name":"Alice","user_id":1,"level":null,"late":false,"left":0,"timeouts":0,"rating":[1000,1031],"wins":0,"stage_result":null,"has_moved":true,"dealt":true,"sat_out":false,"removed":false,"moderated":false,"own_choices":40,"missed_choices":0,"username":"","holiday":null,"days_waited":0},{"name":"Bob","user_id":2,"level":null,"late":false,"left":0,"timeouts":0,"rating":[1000,945],"wins":0,"stage_result":null,"has_moved":true,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":39,"missed_choices":0,"username":"","holiday":null,"days_waited":0},{"name":"Carol","user_id":3,"level":null,"late":false,"left":0,"timeouts":0,"rating":[1000,1065],"wins":1,"stage_result":null,"has_moved":true,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":52,"missed_choices":0,"username":"","holiday":null,"days_waited":0},{"name":"Pip","user_id":null,"level":"easy","late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":true,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":50,"missed_choices":0,"username":"","holiday":null,"days_waited":0}],"opened_at":1798908583.972534,"id":11,"status":"finished","ending":"target","kind":"table","part_of":0,"closes_at":null,"hinted":false,"sealed_until":0.0,"dealt_at":1798908583.97715,"moved_at":1798908584.021716,"ended_at":1798908584.021716,"checkpoint":{"rules":{"hand_size":5,"two_player_hand_size":5,"target":300,"rounds":null,"draw_until_fit":true,"draw_by_choice":false,"reshuffle":false,"action_cards":"none","chaining":"none","doubled":false,"eight_value":50,"ace_value":1,"face_value":10,"card_effects":[["8","wild"]],"short_deck":false,"jokers":false,"draw_up_to":1,"wild_on_wild":true,"runs":false,"plain_finish":false,"must_call":false,"lowest_wins":false,"countdown":false},"seed":"b09565330479b6ae737b8f3bfd7c0535","target":300,"totals":[266,43,285,191],"dealer":0,"round_number":14,"step":486,"left_in_hand":[223,173,198,191]},"log":["draw","4H","KH","KD","draw","10D","10H","7H","6H","QH","QS","5S","5D","draw","QD","draw","7D","8S=D","draw","2D","2H","9H","8D"],"authors":"ppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppp","seen_round":0,"recaps":[{"number":12,"hands":["3S 7D KD","7S 10S JS 3C 6C 10D QD","","9S KS 2C 5C 9C AD 5D 9D"],"values":[20,56,0,50],"winners":[2],"points":[0,0,126,0],"totals":[131,43,285,191],"played_for":[],"last_moves":"451 0 QH\n452 1 QS\n453 2 QC\n454 3 4C\n455 0 7C\n456 1 10C\n457 2 8D=H\n458 3 draw drew:3:8\n459 3 JH\n460 0 draw drew:0:2\n461 0 8H=H\n462 1 draw drew:1:2\n463 1 7H\n464 2 AH","idle":[],"stood_in":[]},{"number":13,"hands":["","3S 6C JC QC","6S 9S JS QS AH 10H AC 3C","AS 2S 7S KS 4C 9C 3D 10D QD"],"values":[0,29,50,56],"winners":[0],"points":[135,0,0,0],"totals":[266,43,285,191],"played_for":[],"last_moves":"472 3 6D\n473 0 9D\n474 1 2D\n475 2 draw drew:2:2\n476 2 JD\n477 3 5D\n478 0 7D\n479 1 draw drew:1:3\n480 1 8D=D\n481 2 draw drew:2:5\n482 2 8H=H\n483 3 draw drew:3:8\n484 3 9H\n485 0 2H","idle":[],"stood_in":[]},{"number":14,"hands":["7S 9S KS 4C 6C","3S 10S 3C 5C 7C JC","","2S AH AC QC"],"values":[36,38,0,14],"winners":[2],"points":[0,0,88,0],"totals":[266,43,373,191],"played_for":[],"last_moves":"495 0 QH\n496 1 QS\n497 2 5S\n498 3 5D\n499 0 draw drew:0:2\n500 0 QD\n501 1 draw drew:1:5\n502 1 7D\n503 2 8S=D\n504 3 draw drew:3:3\n505 3 2D\n506 0 2H\n507 1 9H\n508 2 8D","idle":[],"stood_in":[]}],"votes":[],"live_asked_at":0.0,"slow_pace":null,"moderators":[],"guests":{"invitation_only":false,"invited":[],"barred":[],"arrivals":[],"requests":[],"offer":null},"lobby_notes":{"hours_ahead":[],"tell_changes_at":null},"shares_channel":false,"rematch_id":null,"clock":{"alarm":null,"alarm_at":0.0,"turn":null,"waiting_on":null,"deadline":null,"stopped_at":null,"notice_at":null,"told":false,"told_at":0.0,"onlookers":[]},"downtime":0.0}','{"owed":{"1":"end","2":"end","3":"end","0":"edit"},"pending":{"0":{"kind":"edit","number":1,"due_at":1798908613.974824,"owner":"29f6ab9c","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null,"first_said":null,"corrects":0},"2":{"kind":"deal","number":2,"due_at":1798908613.977092,"owner":"29f6ab9c","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null,"first_said":{"standing":"","turn":""},"corrects":0},"3":{"kind":"deal","number":3,"due_at":1798908613.977092,"owner":"29f6ab9c","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null,"first_said":{"standing":"","turn":""},"corrects":0}},"news":[],"sent":[],"last_number":3,"mentions":[],"summaries":[{"number":1,"hands":["","3D","2S JS 2H","AS"],"values":[0,3,14,1],"winners":[0],"points":[18,0,0,0],"totals":[18,0,0,0],"played_for":[],"last_moves":"4 0 5C\n5 1 9C\n6 2 draw drew:2:2\n7 2 9H\n8 3 AH\n9 0 KH\n10 1 6H\n11 2 10H\n12 3 8D=S\n13 0 7S\n14 1 3S\n15 2 10S\n16 3 5S\n17 0 8S","idle":[],"stood_in":[]},{"number":2,"hands":["","2H","JS AH AC","5H"],"values":[0,2,12,5],"winners":[0],"points":[19,0,0,0],"totals":[37,0,0,0],"played_for":[],"last_moves":"67 1 9H\n68 2 7H\n69 3 10H\n70 0 draw drew:0:1\n71 0 8H=D\n72 1 draw drew:1:1\n73 1 3D\n74 2 pass\n75 3 pass\n76 0 3C\n77 1 KC\n78 2 10C\n79 3 2C\n80 0 5C","idle":[],"stood_in":[]},{"number":3,"hands":["5H 10H AC 2C 9C 10C 6D KD","4H","3S 4S 3C 4D 5D",""],"values":[53,4,19,0],"winners":[3],"points":[0,0,0,76],"totals":[37,0,0,76],"played_for":[],"last_moves":"106 1 QC\n107 2 KC\n108 3 draw drew:3:1\n109 3 8C=S\n110 0 QS\n111 1 KS\n112 2 5S\n113 3 JS\n114 0 draw drew:0:7\n115 0 2S\n116 1 2H\n117 2 draw drew:2:1\n118 2 6H\n119 3 6S","idle":[],"stood_in":[]},{"number":4,"hands":["2H 3H 2C 5C 10D QD","7D KD","2S KS 5H",""],"values":[32,17,17,0],"winners":[3],"points":[0,0,0,66],"totals":[37,0,0,142],"played_for":[],"last_moves":"126 1 3C\n127 2 3S\n128 3 4S\n129 0 draw drew:0:5\n130 0 6S\n131 1 AS\n132 2 10S\n133 3 10C\n134 0 QC\n135 1 draw drew:1:1\n136 1 AC\n137 2 draw drew:2:2\n138 2 9C\n139 3 8C","idle":[],"stood_in":[]},{"number":5,"hands":["","2H 5H","7S 9S 10S KS AC 5C AD 4D 9D","AS 4S 5S"],"values":[0,7,56,10],"winners":[0],"points":[73,0,0,0],"totals":[110,0,0,142],"played_for":[],"last_moves":"181 3 KD\n182 0 pass\n183 1 KC\n184 2 QC\n185 3 pass\n186 0 9C\n187 1 2C\n188 2 3C\n189 3 pass\n190 0 pass\n191 1 pass\n192 2 3D\n193 3 2D\n194 0 2S","idle":[],"stood_in":[]},{"number":6,"hands":["7S QH 5D 7D KD","AD 6D QD","","AC 2D 3D 9D"],"values":[39,17,0,15],"winners":[2],"points":[0,0,71,0],"totals":[110,0,71,142],"played_for":[],"last_moves":"204 3 5H\n205 0 JH\n206 1 3H\n207 2 4H\n208 3 draw drew:3:2\n209 3 7H\n210 0 10H\n211 1 draw drew:1:2\n212 1 10C\n213 2 KC\n214 3 JC\n215 0 JS\n216 1 4S\n217 2 10S","idle":[],"stood_in":[]},{"number":7,"hands":["2D 5D","","9C","3S"],"values":[7,0,9,3],"winners":[1],"points":[0,19,0,0],"totals":[110,19,71,142],"played_for":[],"last_moves":"269 0 pass\n270 1 pass\n271 2 pass\n272 3 KS\n273 0 KD\n274 1 pass\n275 2 9D\n276 3 3D\n277 0 6D\n278 1 pass\n279 2 6C\n280 3 4C\n281 0 2C\n282 1 2H","idle":[],"stood_in":[]},{"number":8,"hands":["3C 6C 6D QD","QH 2C QC","","9S QS 2H 4H 6H AC 9C"],"values":[25,22,0,41],"winners":[2],"points":[0,0,88,0],"totals":[110,19,159,142],"played_for":[],"last_moves":"321 2 KH\n322 3 9H\n323 0 draw drew:0:2\n324 0 pass\n325 1 10H\n326 2 3H\n327 3 AH\n328 0 pass\n329 1 JH\n330 2 pass\n331 3 JS\n332 0 JC\n333 1 4C\n334 2 4S","idle":[],"stood_in":[]},{"number":9,"hands":["3S 7S","","9S","4S AH"],"values":[10,0,9,5],"winners":[1],"points":[0,24,0,0],"totals":[110,43,159,142],"played_for":[],"last_moves":"341 0 AC\n342 1 JC\n343 2 10C\n344 3 9C\n345 0 6C\n346 1 6D\n347 2 KD\n348 3 KC\n349 0 3C\n350 1 3H\n351 2 2H\n352 3 10H\n353 0 7H\n354 1 8H","idle":[],"stood_in":[]},{"number":10,"hands":["7C KC JD KD","4S 6H","2H",""],"values":[37,10,2,0],"winners":[3],"points":[0,0,0,49],"totals":[110,43,159,191],"played_for":[],"last_moves":"363 1 5H\n364 2 5S\n365 3 6S\n366 0 draw drew:0:3\n367 0 6D\n368 1 AD\n369 2 3D\n370 3 3H\n371 0 3C\n372 1 draw drew:1:2\n373 1 AC\n374 2 draw drew:2:1\n375 2 8S=H\n376 3 8H","idle":[],"stood_in":[]},{"number":11,"hands":["","6C","AH 2C 7C","AC 4D"],"values":[0,6,10,5],"winners":[0],"points":[21,0,0,0],"totals":[131,43,159,191],"played_for":[],"last_moves":"425 3 4H\n426 0 pass\n427 1 4C\n428 2 10C\n429 3 KC\n430 0 3C\n431 1 QC\n432 2 JC\n433 3 JD\n434 0 pass\n435 1 5D\n436 2 5H\n437 3 5C\n438 0 5S","idle":[],"stood_in":[]},{"number":12,"hands":["3S 7D KD","7S 10S JS 3C 6C 10D QD","","9S KS 2C 5C 9C AD 5D 9D"],"values":[20,56,0,50],"winners":[2],"points":[0,0,126,0],"totals":[131,43,285,191],"played_for":[],"last_moves":"451 0 QH\n452 1 QS\n453 2 QC\n454 3 4C\n455 0 7C\n456 1 10C\n457 2 8D=H\n458 3 draw drew:3:8\n459 3 JH\n460 0 draw drew:0:2\n461 0 8H=H\n462 1 draw drew:1:2\n463 1 7H\n464 2 AH","idle":[],"stood_in":[]},{"number":13,"hands":["","3S 6C JC QC","6S 9S JS QS AH 10H AC 3C","AS 2S 7S KS 4C 9C 3D 10D QD"],"values":[0,29,50,56],"winners":[0],"points":[135,0,0,0],"totals":[266,43,285,191],"played_for":[],"last_moves":"472 3 6D\n473 0 9D\n474 1 2D\n475 2 draw drew:2:2\n476 2 JD\n477 3 5D\n478 0 7D\n479 1 draw drew:1:3\n480 1 8D=D\n481 2 draw drew:2:5\n482 2 8H=H\n483 3 draw drew:3:8\n484 3 9H\n485 0 2H","idle":[],"stood_in":[]},{"number":14,"hands":["7S 9S KS 4C 6C","3S 10S 3C 5C 7C JC","","2S AH AC QC"],"values":[36,38,0,14],"winners":[2],"points":[0,0,88,0],"totals":[266,43,373,191],"played_for":[],"last_moves":"495 0 QH\n496 1 QS\n497 2 5S\n498 3 5D\n499 0 draw drew:0:2\n500 0 QD\n501 1 draw drew:1:5\n502 1 7D\n503 2 8S=D\n504 3 draw drew:3:3\n505 3 2D\n506 0 2H\n507 1 9H\n508 2 8D","idle":[],"stood_in":[]}],"dealer_seat":null,"watched":true,"held_until":1798927200.0,"table_id":null,"old_table_id":null,"lasting_hand":null,"posted_at":0.0,"table_after":1798908585.974824,"blocked_since":null,"missing_permissions":[]}',0,0,1.79890858402171611786e+09,NULL);
INSERT INTO "games" VALUES(12,100,NULL,'closed',3,1.7989086140474588871e+09,3,'{"place":{"guild_id":100,"channel_id":1011,"guild_name":"Card Club","channel_name":"closed","language":"en","owner_id":null,"parent_id":null,"own_thread":false},"setup":{"rule_set":"classic","pace":"daily","house":{"target":300,"hand_size":null,"draw_until_fit":null,"draw_by_choice":null,"reshuffle":null,"action_cards":null,"chaining":null,"eight_value":null,"ace_value":null,"face_value":null,"rounds":null,"draw_up_to":null,"short_deck":null,"jokers":null,"wild_on_wild":null,"runs":null,"plain_finish":null,"must_call":null,"lowest_wins":null,"card_effects":null},"auto_play":"forced"},"seats":[{"name":"Alice","user_id":1,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":true,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"","holiday":null,"days_waited":0},{"name":"Bob","user_id":2,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"","holiday":null,"days_waited":0},{"name":"Carol","user_id":3,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"","holiday":null,"days_waited":0},{"name":"Pip","user_id":null,"level":"easy","late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"","holiday":null,"days_waited":0}],"opened_at":1798908584.045195,"id":12,"status":"closed","ending":"moderator","kind":"table","part_of":0,"closes_at":null,"hinted":false,"sealed_until":0.0,"dealt_at":1798908584.052569,"moved_at":0.0,"ended_at":1798908584.054739,"checkpoint":{"rules":{"hand_size":5,"two_player_hand_size":5,"target":300,"rounds":null,"draw_until_fit":true,"draw_by_choice":false,"reshuffle":false,"action_cards":"none","chaining":"none","doubled":false,"eight_value":50,"ace_value":1,"face_value":10,"card_effects":[["8","wild"]],"short_deck":false,"jokers":false,"draw_up_to":1,"wild_on_wild":true,"runs":false,"plain_finish":false,"must_call":false,"lowest_wins":false,"countdown":false},"seed":"35d21ffb4259ac3c1bc966bdac4f7b51","target":300,"totals":[0,0,0,0],"dealer":1,"round_number":1,"step":0,"left_in_hand":[0,0,0,0]},"log":[],"authors":"","seen_round":0,"recaps":[],"votes":[],"live_asked_at":0.0,"slow_pace":null,"moderators":[],"guests":{"invitation_only":false,"invited":[],"barred":[],"arrivals":[],"requests":[],"offer":null},"lobby_notes":{"hours_ahead":[],"tell_changes_at":null},"shares_channel":false,"rematch_id":null,"clock":{"alarm":null,"alarm_at":0.0,"turn":null,"waiting_on":null,"deadline":null,"stopped_at":null,"notice_at":null,"told":false,"told_at":0.0,"onlookers":[]},"downtime":0.0}','{"owed":{"1":"end","2":"end","3":"end","0":"edit"},"pending":{"0":{"kind":"edit","number":1,"due_at":1798908614.047459,"owner":"29f6ab9c","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null,"first_said":null,"corrects":0},"2":{"kind":"deal","number":2,"due_at":1798908614.052497,"owner":"29f6ab9c","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null,"first_said":{"standing":"","turn":""},"corrects":0},"3":{"kind":"deal","number":3,"due_at":1798908614.052497,"owner":"29f6ab9c","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null,"first_said":{"standing":"","turn":"(1, 0) daily"},"corrects":0}},"news":[],"sent":[],"last_number":3,"mentions":[],"summaries":[],"dealer_seat":null,"watched":true,"held_until":1798927200.0,"table_id":null,"old_table_id":null,"lasting_hand":null,"posted_at":0.0,"table_after":1798908586.047459,"blocked_since":null,"missing_permissions":[]}',0,0,1.79890858405473899841e+09,NULL);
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
INSERT INTO "players" VALUES(1,100,'Alice',1.79890858402171611786e+09,'');
INSERT INTO "players" VALUES(2,100,'Bob',1.79890858402171611786e+09,'');
INSERT INTO "players" VALUES(3,100,'Carol',1.79890858402171611786e+09,'');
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
INSERT INTO "results" VALUES(1,100,'people',11,1.79890858402171611786e+09,'classic',2,266,135,1031,NULL,1);
INSERT INTO "results" VALUES(2,100,'people',11,1.79890858402171611786e+09,'classic',4,43,24,945,NULL,1);
INSERT INTO "results" VALUES(3,100,'people',11,1.79890858402171611786e+09,'classic',1,373,126,1065,NULL,1);
CREATE TABLE rivalries (
	user_id BIGINT NOT NULL, 
	guild_id BIGINT NOT NULL, 
	circle TEXT NOT NULL, 
	wins INTEGER NOT NULL, 
	game_id INTEGER NOT NULL, 
	PRIMARY KEY (user_id, guild_id, circle)
);
INSERT INTO "rivalries" VALUES(3,100,'7c8f5059290305ce',1,11);
INSERT INTO "rivalries" VALUES(1,100,'7c8f5059290305ce',0,11);
INSERT INTO "rivalries" VALUES(2,100,'7c8f5059290305ce',0,11);
CREATE TABLE rounds (
	game_id INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	log TEXT NOT NULL, 
	totals TEXT NOT NULL, 
	PRIMARY KEY (game_id, number), 
	FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "rounds" VALUES(3,1,'AH KH JH 4H 4S JS draw AS QS 10S 5S 5C 10C 4C 9C AC 2C draw 2D AD','64 0 0 0');
INSERT INTO "rounds" VALUES(11,1,'KD 9D 6D 5D 5C 9C draw 9H AH KH 6H 10H 8D=S 7S 3S 10S 5S 8S','18 0 0 0');
INSERT INTO "rounds" VALUES(11,2,'6S 5S 2S 7S draw 3S 4S draw KS AS AD draw 8S=S draw 9S draw QS draw 8C=D draw 7D 7C JC 4C QC QH 4H 4D draw 2D JD 5D 6D draw 10D KD draw QD draw 8D=D draw 9D 9C 6C 6H KH JH draw 3H 9H 7H 10H draw 8H=D draw 3D pass pass 3C KC 10C 2C 5C','37 0 0 0');
INSERT INTO "rounds" VALUES(11,3,'draw 9H 3H KH QH draw QD 3D 10D 9D 7D 7S AS AH draw 8D=D draw AD 8S=H 7H 7C 4C draw 6C draw QC KC draw 8C=S QS KS 5S JS draw 2S 2H draw 6H 6S','37 0 0 76');
INSERT INTO "rounds" VALUES(11,4,'9H 6H AH QH KH 8S=C 3C 3S 4S draw 6S AS 10S 10C QC draw AC draw 9C 8C','37 0 0 142');
INSERT INTO "rounds" VALUES(11,5,'JS 6S 8D=C 6C 10C 7C JC JH draw KH 3H 4H draw 6H draw AH 8H=C 4C draw 8C=H draw 9H draw QH draw QD QS 3S draw 8S=H draw 10H draw pass pass 7H 7D 6D pass 5D 10D KD pass KC QC pass 9C 2C 3C pass pass pass 3D 2D 2S','110 0 0 142');
INSERT INTO "rounds" VALUES(11,6,'6C 6H 8C=C draw 2C draw 8S=D 8H=H draw 5H JH 3H 4H draw 7H 10H draw 10C KC JC JS 4S 10S','110 0 71 142');
INSERT INTO "rounds" VALUES(11,7,'10C 10H 8D=C 8C=H 6H 4H 4D 7D 10D JD JC JH draw 7H draw 3H draw 8H=C draw 8S=H draw AH AC AD QD QC draw 7C KC KH draw 9H draw QH draw pass 5H pass pass 5C 5S QS 10S 9S 2S 6S JS AS pass 4S 7S pass pass pass KS KD pass 9D 3D 6D pass 6C 4C 2C 2H','110 19 71 142');
INSERT INTO "rounds" VALUES(11,8,'JD KD draw 4D 10D 8C=S 10S 10C KC KS 6S 3S 2S 5S draw 5H 5C 5D draw 8H=S draw 8S=D draw 9D draw AD AS draw 7S draw 7C draw 8D=D draw 3D 7D draw 7H KH 9H draw pass 10H 3H AH pass JH pass JS JC 4C 4S','110 19 159 142');
INSERT INTO "rounds" VALUES(11,9,'9H 9D JD draw AD draw AC JC 10C 9C 6C 6D KD KC 3C 3H 2H 10H 7H 8H','110 43 159 142');
INSERT INTO "rounds" VALUES(11,10,'QS QH 10H 8D=C 4C 4D 5D 5C 5H 5S 6S draw 6D AD 3D 3H 3C draw AC draw 8S=H 8H','110 43 159 191');
INSERT INTO "rounds" VALUES(11,11,'8D=S QS 10S 4S JS draw 2S 7S 8S=D draw KD 6D draw 7D 9D 9S 9C 9H draw 8C=D draw 3D draw 3S KS draw AS 6S draw 6H 10H draw 8H=D draw AD 10D draw pass QD QH JH 2H pass KH 7H pass pass 3H 4H pass 4C 10C KC 3C QC JC JD pass 5D 5H 5C 5S','131 43 159 191');
INSERT INTO "rounds" VALUES(11,12,'2S 2H draw 9H 3H 6H 5H draw 8C=S 4S 4H draw QH QS QC 4C 7C 10C 8D=H draw JH draw 8H=H draw 7H AH','131 43 285 191');
INSERT INTO "rounds" VALUES(11,13,'4S 4H QH JH KH 3H 6H 6D 9D 2D draw JD 5D 7D draw 8D=D draw 8H=H draw 9H 2H','266 43 285 191');
INSERT INTO "rounds" VALUES(11,14,'draw 4H KH KD draw 10D 10H 7H 6H QH QS 5S 5D draw QD draw 7D 8S=D draw 2D 2H 9H 8D','266 43 373 191');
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
INSERT INTO "seats" VALUES(3,0,1,64,1,100,0);
INSERT INTO "seats" VALUES(3,1,2,0,1,100,0);
INSERT INTO "seats" VALUES(3,2,3,0,1,100,0);
INSERT INTO "seats" VALUES(3,3,NULL,0,0,100,0);
INSERT INTO "seats" VALUES(4,0,1,0,1,100,0);
INSERT INTO "seats" VALUES(4,1,2,0,1,100,0);
INSERT INTO "seats" VALUES(4,2,3,0,1,100,0);
INSERT INTO "seats" VALUES(4,3,NULL,0,0,100,0);
INSERT INTO "seats" VALUES(5,0,1,0,1,100,0);
INSERT INTO "seats" VALUES(5,1,2,0,1,100,0);
INSERT INTO "seats" VALUES(5,2,3,0,1,100,0);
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
INSERT INTO "seats" VALUES(11,0,1,266,0,100,0);
INSERT INTO "seats" VALUES(11,1,2,43,0,100,0);
INSERT INTO "seats" VALUES(11,2,3,373,0,100,0);
INSERT INTO "seats" VALUES(11,3,NULL,191,0,100,0);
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
INSERT INTO "tallies" VALUES(1,0,'people','any','all',0,1,0,266,NULL,NULL,NULL,NULL);
INSERT INTO "tallies" VALUES(1,0,'people','any','month',24325,1,0,266,NULL,NULL,NULL,NULL);
INSERT INTO "tallies" VALUES(1,0,'people','any','week',2974,1,0,266,NULL,NULL,NULL,NULL);
INSERT INTO "tallies" VALUES(1,0,'people','classic','all',0,1,0,266,NULL,NULL,NULL,NULL);
INSERT INTO "tallies" VALUES(1,0,'people','classic','month',24325,1,0,266,NULL,NULL,NULL,NULL);
INSERT INTO "tallies" VALUES(1,0,'people','classic','week',2974,1,0,266,NULL,NULL,NULL,NULL);
INSERT INTO "tallies" VALUES(1,100,'people','any','all',0,1,0,266,2.57172621701873573841e+01,8.05822422280237837811e+00,1031,NULL);
INSERT INTO "tallies" VALUES(1,100,'people','any','month',24325,1,0,266,2.57172621701873573841e+01,8.05822422280237837811e+00,1031,NULL);
INSERT INTO "tallies" VALUES(1,100,'people','any','season',1,1,0,266,2.57172621701873573841e+01,8.05822422280237837811e+00,1031,NULL);
INSERT INTO "tallies" VALUES(1,100,'people','any','week',2974,1,0,266,2.57172621701873573841e+01,8.05822422280237837811e+00,1031,NULL);
INSERT INTO "tallies" VALUES(1,100,'people','classic','all',0,1,0,266,2.57172621701873573841e+01,8.05822422280237837811e+00,1031,NULL);
INSERT INTO "tallies" VALUES(1,100,'people','classic','month',24325,1,0,266,2.57172621701873573841e+01,8.05822422280237837811e+00,1031,NULL);
INSERT INTO "tallies" VALUES(1,100,'people','classic','season',1,1,0,266,2.57172621701873573841e+01,8.05822422280237837811e+00,1031,NULL);
INSERT INTO "tallies" VALUES(1,100,'people','classic','week',2974,1,0,266,2.57172621701873573841e+01,8.05822422280237837811e+00,1031,NULL);
INSERT INTO "tallies" VALUES(2,100,'people','any','all',0,1,0,43,2.14136891490632166324e+01,8.05822422280237837811e+00,945,NULL);
INSERT INTO "tallies" VALUES(2,100,'people','any','month',24325,1,0,43,2.14136891490632166324e+01,8.05822422280237837811e+00,945,NULL);
INSERT INTO "tallies" VALUES(2,100,'people','any','season',1,1,0,43,2.14136891490632166324e+01,8.05822422280237837811e+00,945,NULL);
INSERT INTO "tallies" VALUES(2,100,'people','any','week',2974,1,0,43,2.14136891490632166324e+01,8.05822422280237837811e+00,945,NULL);
INSERT INTO "tallies" VALUES(2,100,'people','classic','all',0,1,0,43,2.14136891490632166324e+01,8.05822422280237837811e+00,945,NULL);
INSERT INTO "tallies" VALUES(2,100,'people','classic','month',24325,1,0,43,2.14136891490632166324e+01,8.05822422280237837811e+00,945,NULL);
INSERT INTO "tallies" VALUES(2,100,'people','classic','season',1,1,0,43,2.14136891490632166324e+01,8.05822422280237837811e+00,945,NULL);
INSERT INTO "tallies" VALUES(2,100,'people','classic','week',2974,1,0,43,2.14136891490632166324e+01,8.05822422280237837811e+00,945,NULL);
INSERT INTO "tallies" VALUES(3,100,'people','any','all',0,1,1,373,2.78690486807494259835e+01,8.20524337739799314306e+00,1065,NULL);
INSERT INTO "tallies" VALUES(3,100,'people','any','month',24325,1,1,373,2.78690486807494259835e+01,8.20524337739799314306e+00,1065,NULL);
INSERT INTO "tallies" VALUES(3,100,'people','any','season',1,1,1,373,2.78690486807494259835e+01,8.20524337739799314306e+00,1065,NULL);
INSERT INTO "tallies" VALUES(3,100,'people','any','week',2974,1,1,373,2.78690486807494259835e+01,8.20524337739799314306e+00,1065,NULL);
INSERT INTO "tallies" VALUES(3,100,'people','classic','all',0,1,1,373,2.78690486807494259835e+01,8.20524337739799314306e+00,1065,NULL);
INSERT INTO "tallies" VALUES(3,100,'people','classic','month',24325,1,1,373,2.78690486807494259835e+01,8.20524337739799314306e+00,1065,NULL);
INSERT INTO "tallies" VALUES(3,100,'people','classic','season',1,1,1,373,2.78690486807494259835e+01,8.20524337739799314306e+00,1065,NULL);
INSERT INTO "tallies" VALUES(3,100,'people','classic','week',2974,1,1,373,2.78690486807494259835e+01,8.20524337739799314306e+00,1065,NULL);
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
CREATE INDEX ix_rivalries_latest ON rivalries (user_id, game_id);
CREATE INDEX ix_rivalries_circle ON rivalries (guild_id, circle);
CREATE INDEX ix_table_alerts_user_id ON table_alerts (user_id);
CREATE INDEX ix_table_alerts_guild_id ON table_alerts (guild_id);
CREATE INDEX ix_tournament_notices_tournament_id ON tournament_notices (tournament_id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('games',12);
COMMIT;
