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
INSERT INTO "games" VALUES(1,100,1000,'lobby',1,1.79891244608897709846e+09,3,'{"place":{"guild_id":100,"channel_id":1000,"guild_name":"Card Club","channel_name":"lobby","language":"en","owner_id":null,"parent_id":null,"own_thread":false},"setup":{"rule_set":"classic","pace":"daily","house":{"target":300,"hand_size":null,"draw_until_fit":null,"draw_by_choice":null,"reshuffle":null,"action_cards":null,"chaining":null,"eight_value":null,"ace_value":null,"face_value":null,"rounds":null,"draw_up_to":null,"short_deck":null,"jokers":null,"wild_on_wild":null,"runs":null,"plain_finish":null,"must_call":null,"lowest_wins":null,"card_effects":null},"auto_play":"forced"},"seats":[{"name":"Alice","user_id":1,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"","holiday":null,"days_waited":0},{"name":"Bob","user_id":2,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"","holiday":null,"days_waited":0},{"name":"Carol","user_id":3,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"","holiday":null,"days_waited":0},{"name":"Pip","user_id":null,"level":"easy","late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"","holiday":null,"days_waited":0}],"opened_at":1798912416.08457,"id":1,"status":"lobby","ending":null,"kind":"table","part_of":0,"closes_at":null,"hinted":false,"sealed_until":0.0,"dealt_at":0.0,"moved_at":0.0,"ended_at":0.0,"checkpoint":null,"log":[],"authors":"","seen_round":0,"recaps":[],"votes":[],"live_asked_at":0.0,"slow_pace":null,"moderators":[],"guests":{"invitation_only":false,"invited":[],"barred":[],"arrivals":["6c718bf9","d7a94cf7"],"requests":[],"offer":null},"lobby_notes":{"hours_ahead":[0,null,null],"tell_changes_at":null},"shares_channel":false,"rematch_of":null,"rematch_id":null,"clock":{"alarm":"tell_host","alarm_at":1798912476.08457,"turn":null,"waiting_on":null,"deadline":1798998816.08457,"stopped_at":null,"notice_at":null,"told":false,"told_at":0.0,"onlookers":[]},"downtime":0.0}','{"owed":{},"pending":{"0":{"kind":"edit","number":1,"due_at":1798912446.088977,"owner":"7afd92ff","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null,"first_said":null,"corrects":0}},"news":[],"sent":[],"last_number":1,"mentions":[],"summaries":[],"dealer_seat":null,"watched":false,"held_until":null,"table_id":null,"old_table_id":null,"lasting_hand":null,"posted_at":0.0,"table_after":1798912418.088977,"blocked_since":null,"missing_permissions":[]}',0,0,NULL,NULL);
INSERT INTO "games" VALUES(2,100,1001,'playing',2,1.79891244609381890297e+09,3,'{"place":{"guild_id":100,"channel_id":1001,"guild_name":"Card Club","channel_name":"just dealt","language":"en","owner_id":null,"parent_id":null,"own_thread":false},"setup":{"rule_set":"classic","pace":"daily","house":{"target":300,"hand_size":null,"draw_until_fit":null,"draw_by_choice":null,"reshuffle":null,"action_cards":null,"chaining":null,"eight_value":null,"ace_value":null,"face_value":null,"rounds":null,"draw_up_to":null,"short_deck":null,"jokers":null,"wild_on_wild":null,"runs":null,"plain_finish":null,"must_call":null,"lowest_wins":null,"card_effects":null},"auto_play":"forced"},"seats":[{"name":"Alice","user_id":1,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":true,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"","holiday":null,"days_waited":0},{"name":"Bob","user_id":2,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"","holiday":null,"days_waited":0},{"name":"Carol","user_id":3,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"","holiday":null,"days_waited":0},{"name":"Pip","user_id":null,"level":"easy","late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"","holiday":null,"days_waited":0}],"opened_at":1798912416.09151,"id":2,"status":"playing","ending":null,"kind":"table","part_of":0,"closes_at":null,"hinted":false,"sealed_until":0.0,"dealt_at":1798912416.095648,"moved_at":0.0,"ended_at":0.0,"checkpoint":{"rules":{"hand_size":5,"two_player_hand_size":5,"target":300,"rounds":null,"draw_until_fit":true,"draw_by_choice":false,"reshuffle":false,"action_cards":"none","chaining":"none","doubled":false,"eight_value":50,"ace_value":1,"face_value":10,"card_effects":[["8","wild"]],"short_deck":false,"jokers":false,"draw_up_to":1,"wild_on_wild":true,"runs":false,"plain_finish":false,"must_call":false,"lowest_wins":false,"countdown":false},"seed":"521c343e002dc2efa569932f1c6c5421","target":300,"totals":[0,0,0,0],"dealer":1,"round_number":1,"step":0,"left_in_hand":[0,0,0,0]},"log":[],"authors":"","seen_round":0,"recaps":[],"votes":[],"live_asked_at":0.0,"slow_pace":null,"moderators":[],"guests":{"invitation_only":false,"invited":[],"barred":[],"arrivals":["b01b1ebd","cf05090e"],"requests":[],"offer":null},"lobby_notes":{"hours_ahead":[],"tell_changes_at":null},"shares_channel":false,"rematch_of":null,"rematch_id":null,"clock":{"alarm":"remind","alarm_at":1798977216.095597,"turn":[1,0],"waiting_on":3,"deadline":1798998816.095597,"stopped_at":1798912416.095597,"notice_at":null,"told":true,"told_at":1798912416.095597,"onlookers":[]},"downtime":0.0}','{"owed":{"0":"repost","1":"deal"},"pending":{"0":{"kind":"edit","number":1,"due_at":1798912446.093819,"owner":"7afd92ff","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null,"first_said":null,"corrects":0},"2":{"kind":"deal","number":2,"due_at":1798912446.095597,"owner":"7afd92ff","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null,"first_said":{"standing":"","turn":""},"corrects":0},"3":{"kind":"deal","number":3,"due_at":1798912446.095597,"owner":"7afd92ff","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null,"first_said":{"standing":"","turn":"(1, 0) daily"},"corrects":0}},"news":[],"sent":[],"last_number":3,"mentions":[],"summaries":[],"dealer_seat":null,"watched":true,"held_until":1798927200.0,"table_id":null,"old_table_id":null,"lasting_hand":null,"posted_at":0.0,"table_after":1798912418.093819,"blocked_since":null,"missing_permissions":[]}',0,0,NULL,NULL);
INSERT INTO "games" VALUES(3,100,1002,'playing',3,1.79891244609963393211e+09,3,'{"place":{"guild_id":100,"channel_id":1002,"guild_name":"Card Club","channel_name":"second round","language":"en","owner_id":null,"parent_id":null,"own_thread":false},"setup":{"rule_set":"hollywood","pace":"daily","house":{"target":300,"hand_size":null,"draw_until_fit":null,"draw_by_choice":null,"reshuffle":null,"action_cards":null,"chaining":null,"eight_value":null,"ace_value":null,"face_value":null,"rounds":null,"draw_up_to":null,"short_deck":null,"jokers":null,"wild_on_wild":null,"runs":null,"plain_finish":null,"must_call":null,"lowest_wins":null,"card_effects":null},"auto_play":"forced"},"seats":[{"name":"Alice","user_id":1,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":true,"dealt":true,"sat_out":false,"removed":false,"moderated":false,"own_choices":3,"missed_choices":0,"username":"","holiday":null,"days_waited":0},{"name":"Bob","user_id":2,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":true,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":3,"missed_choices":0,"username":"","holiday":null,"days_waited":0},{"name":"Carol","user_id":3,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":true,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":2,"missed_choices":0,"username":"","holiday":null,"days_waited":0},{"name":"Pip","user_id":null,"level":"easy","late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":true,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":3,"missed_choices":0,"username":"","holiday":null,"days_waited":0}],"opened_at":1798912416.097588,"id":3,"status":"playing","ending":null,"kind":"table","part_of":0,"closes_at":null,"hinted":false,"sealed_until":0.0,"dealt_at":1798912416.100755,"moved_at":1798912416.104951,"ended_at":0.0,"checkpoint":{"rules":{"hand_size":5,"two_player_hand_size":5,"target":300,"rounds":null,"draw_until_fit":true,"draw_by_choice":false,"reshuffle":false,"action_cards":"none","chaining":"none","doubled":false,"eight_value":20,"ace_value":15,"face_value":10,"card_effects":[["8","wild"]],"short_deck":false,"jokers":false,"draw_up_to":1,"wild_on_wild":true,"runs":false,"plain_finish":false,"must_call":false,"lowest_wins":false,"countdown":false},"seed":"5fad70a65fb04cf59a405df77166a1a8","target":300,"totals":[0,133,0,0],"dealer":3,"round_number":2,"step":30,"left_in_hand":[38,0,77,18]},"log":["draw","3C","AC"],"authors":"pppppppppppppppppppppppppppppppaa","seen_round":0,"recaps":[{"number":1,"hands":["JS QS 4C 4D QD","","4S 6S 9S 4H 9H AD 2D 5D 6D 7D 10D","AS 3S"],"values":[38,0,77,18],"winners":[1],"points":[0,133,0,0],"totals":[0,133,0,0],"played_for":[],"last_moves":"16 3 5H\n17 0 5S\n18 1 draw drew:1:1\n19 1 8C=C\n20 2 draw drew:2:3\n21 2 5C\n22 3 6C\n23 0 JC\n24 1 KC\n25 2 draw drew:2:1\n26 2 2C\n27 3 3C\n28 0 7C\n29 1 QC","idle":[],"stood_in":[]}],"votes":[],"live_asked_at":0.0,"slow_pace":null,"moderators":[],"guests":{"invitation_only":false,"invited":[],"barred":[],"arrivals":["d63f9aef","fed08853"],"requests":[],"offer":null},"lobby_notes":{"hours_ahead":[],"tell_changes_at":null},"shares_channel":false,"rematch_of":null,"rematch_id":null,"clock":{"alarm":"remind","alarm_at":1798977216.101986,"turn":[2,2],"waiting_on":3,"deadline":1798998816.101986,"stopped_at":1798912416.101986,"notice_at":null,"told":true,"told_at":1798912416.101986,"onlookers":[]},"downtime":0.0}','{"owed":{"0":"repost","1":"deal","2":"deal","3":"deal"},"pending":{"0":{"kind":"edit","number":1,"due_at":1798912446.099634,"owner":"7afd92ff","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null,"first_said":null,"corrects":0},"2":{"kind":"deal","number":2,"due_at":1798912446.10071,"owner":"7afd92ff","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null,"first_said":{"standing":"","turn":""},"corrects":0},"3":{"kind":"deal","number":3,"due_at":1798912446.10071,"owner":"7afd92ff","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null,"first_said":{"standing":"","turn":""},"corrects":0}},"news":[],"sent":[],"last_number":3,"mentions":[],"summaries":[{"number":1,"hands":["JS QS 4C 4D QD","","4S 6S 9S 4H 9H AD 2D 5D 6D 7D 10D","AS 3S"],"values":[38,0,77,18],"winners":[1],"points":[0,133,0,0],"totals":[0,133,0,0],"played_for":[],"last_moves":"16 3 5H\n17 0 5S\n18 1 draw drew:1:1\n19 1 8C=C\n20 2 draw drew:2:3\n21 2 5C\n22 3 6C\n23 0 JC\n24 1 KC\n25 2 draw drew:2:1\n26 2 2C\n27 3 3C\n28 0 7C\n29 1 QC","idle":[],"stood_in":[]}],"dealer_seat":null,"watched":true,"held_until":1798927200.0,"table_id":null,"old_table_id":null,"lasting_hand":null,"posted_at":0.0,"table_after":1798912418.099634,"blocked_since":null,"missing_permissions":[]}',0,0,NULL,NULL);
INSERT INTO "games" VALUES(4,100,1003,'playing',4,1.7989124461096060276e+09,3,'{"place":{"guild_id":100,"channel_id":1003,"guild_name":"Card Club","channel_name":"suit owed","language":"en","owner_id":null,"parent_id":null,"own_thread":false},"setup":{"rule_set":"traditional","pace":"daily","house":{"target":300,"hand_size":null,"draw_until_fit":null,"draw_by_choice":null,"reshuffle":null,"action_cards":null,"chaining":null,"eight_value":null,"ace_value":null,"face_value":null,"rounds":null,"draw_up_to":null,"short_deck":null,"jokers":null,"wild_on_wild":null,"runs":null,"plain_finish":null,"must_call":null,"lowest_wins":null,"card_effects":null},"auto_play":"forced"},"seats":[{"name":"Alice","user_id":1,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":true,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"","holiday":null,"days_waited":0},{"name":"Bob","user_id":2,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":true,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":1,"missed_choices":0,"username":"","holiday":null,"days_waited":0},{"name":"Carol","user_id":3,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"","holiday":null,"days_waited":0},{"name":"Pip","user_id":null,"level":"easy","late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"","holiday":null,"days_waited":0}],"opened_at":1798912416.107652,"id":4,"status":"playing","ending":null,"kind":"table","part_of":0,"closes_at":null,"hinted":false,"sealed_until":0.0,"dealt_at":1798912416.110596,"moved_at":0.0,"ended_at":0.0,"checkpoint":{"rules":{"hand_size":5,"two_player_hand_size":7,"target":300,"rounds":null,"draw_until_fit":true,"draw_by_choice":true,"reshuffle":false,"action_cards":"none","chaining":"none","doubled":false,"eight_value":50,"ace_value":1,"face_value":10,"card_effects":[["8","wild"]],"short_deck":false,"jokers":false,"draw_up_to":1,"wild_on_wild":true,"runs":false,"plain_finish":false,"must_call":false,"lowest_wins":false,"countdown":false},"seed":"6bfd0cad366f17a4a185145760b1ff06","target":300,"totals":[0,0,0,0],"dealer":0,"round_number":1,"step":0,"left_in_hand":[0,0,0,0]},"log":["8H"],"authors":"p","seen_round":0,"recaps":[],"votes":[],"live_asked_at":0.0,"slow_pace":null,"moderators":[],"guests":{"invitation_only":false,"invited":[],"barred":[],"arrivals":["ac22f354","81c862af"],"requests":[],"offer":null},"lobby_notes":{"hours_ahead":[],"tell_changes_at":null},"shares_channel":false,"rematch_of":null,"rematch_id":null,"clock":{"alarm":"remind","alarm_at":1798977216.112854,"turn":[1,0],"waiting_on":2,"deadline":1798998816.112854,"stopped_at":1798912416.112854,"notice_at":null,"told":true,"told_at":1798912416.110557,"onlookers":[]},"downtime":0.0}','{"owed":{"0":"repost","1":"deal"},"pending":{"0":{"kind":"edit","number":1,"due_at":1798912446.109606,"owner":"7afd92ff","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null,"first_said":null,"corrects":0},"2":{"kind":"deal","number":2,"due_at":1798912446.110557,"owner":"7afd92ff","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null,"first_said":{"standing":"","turn":"(1, 0) daily"},"corrects":0},"3":{"kind":"deal","number":3,"due_at":1798912446.110557,"owner":"7afd92ff","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null,"first_said":{"standing":"","turn":""},"corrects":0}},"news":[],"sent":[],"last_number":3,"mentions":[],"summaries":[],"dealer_seat":null,"watched":true,"held_until":1798927200.0,"table_id":null,"old_table_id":null,"lasting_hand":null,"posted_at":0.0,"table_after":1798912418.109606,"blocked_since":null,"missing_permissions":[]}',0,0,NULL,NULL);
INSERT INTO "games" VALUES(5,100,1004,'playing',3,1798912446.11569,3,'{"place":{"guild_id":100,"channel_id":1004,"guild_name":"Card Club","channel_name":"chain","language":"en","owner_id":null,"parent_id":null,"own_thread":false},"setup":{"rule_set":"chaining","pace":"daily","house":{"target":300,"hand_size":null,"draw_until_fit":null,"draw_by_choice":null,"reshuffle":null,"action_cards":null,"chaining":null,"eight_value":null,"ace_value":null,"face_value":null,"rounds":null,"draw_up_to":null,"short_deck":null,"jokers":null,"wild_on_wild":null,"runs":null,"plain_finish":null,"must_call":null,"lowest_wins":null,"card_effects":null},"auto_play":"forced"},"seats":[{"name":"Alice","user_id":1,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":true,"dealt":true,"sat_out":false,"removed":false,"moderated":false,"own_choices":3,"missed_choices":0,"username":"","holiday":null,"days_waited":0},{"name":"Bob","user_id":2,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":true,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":1,"missed_choices":0,"username":"","holiday":null,"days_waited":0},{"name":"Carol","user_id":3,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":true,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":4,"missed_choices":0,"username":"","holiday":null,"days_waited":0},{"name":"Pip","user_id":null,"level":"easy","late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":true,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":3,"missed_choices":0,"username":"","holiday":null,"days_waited":0}],"opened_at":1798912416.113855,"id":5,"status":"playing","ending":null,"kind":"table","part_of":0,"closes_at":null,"hinted":false,"sealed_until":0.0,"dealt_at":1798912416.116647,"moved_at":1798912416.119395,"ended_at":0.0,"checkpoint":{"rules":{"hand_size":5,"two_player_hand_size":7,"target":300,"rounds":null,"draw_until_fit":false,"draw_by_choice":true,"reshuffle":true,"action_cards":"printed","chaining":"all","doubled":true,"eight_value":50,"ace_value":1,"face_value":20,"card_effects":[["8","wild"]],"short_deck":false,"jokers":false,"draw_up_to":1,"wild_on_wild":true,"runs":false,"plain_finish":false,"must_call":false,"lowest_wins":false,"countdown":false},"seed":"f93ca0f2ed5cae6fbe64122119cd1867","target":300,"totals":[0,0,0,0],"dealer":1,"round_number":1,"step":0,"left_in_hand":[0,0,0,0]},"log":["QH","6H","5H","2H","3H","draw","pass","4H","8D=H","8C=H","draw","pass","8H=S","5S","KS"],"authors":"ppppppppppppppp","seen_round":0,"recaps":[],"votes":[],"live_asked_at":0.0,"slow_pace":null,"moderators":[],"guests":{"invitation_only":false,"invited":[],"barred":[],"arrivals":["3bd3f82a","2e0ab050"],"requests":[],"offer":null},"lobby_notes":{"hours_ahead":[],"tell_changes_at":null},"shares_channel":false,"rematch_of":null,"rematch_id":null,"clock":{"alarm":"remind","alarm_at":1798977216.117924,"turn":[1,13],"waiting_on":2,"deadline":1798998816.117924,"stopped_at":1798912416.117924,"notice_at":null,"told":true,"told_at":1798912416.117924,"onlookers":[]},"downtime":0.0}','{"owed":{"0":"repost","1":"deal","2":"turn"},"pending":{"0":{"kind":"edit","number":1,"due_at":1798912446.11569,"owner":"7afd92ff","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null,"first_said":null,"corrects":0},"2":{"kind":"deal","number":2,"due_at":1798912446.116615,"owner":"7afd92ff","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null,"first_said":{"standing":"","turn":""},"corrects":0},"3":{"kind":"deal","number":3,"due_at":1798912446.116615,"owner":"7afd92ff","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null,"first_said":{"standing":"","turn":"(1, 0) daily"},"corrects":0}},"news":[],"sent":[],"last_number":3,"mentions":[],"summaries":[],"dealer_seat":null,"watched":true,"held_until":1798927200.0,"table_id":null,"old_table_id":null,"lasting_hand":null,"posted_at":0.0,"table_after":1798912418.11569,"blocked_since":null,"missing_permissions":[]}',0,0,NULL,NULL);
INSERT INTO "games" VALUES(6,100,1005,'playing',3,1.79891244612308311462e+09,3,'{"place":{"guild_id":100,"channel_id":1005,"guild_name":"Card Club","channel_name":"drew one","language":"en","owner_id":null,"parent_id":null,"own_thread":false},"setup":{"rule_set":"action","pace":"daily","house":{"target":300,"hand_size":null,"draw_until_fit":null,"draw_by_choice":null,"reshuffle":null,"action_cards":null,"chaining":null,"eight_value":null,"ace_value":null,"face_value":null,"rounds":null,"draw_up_to":null,"short_deck":null,"jokers":null,"wild_on_wild":null,"runs":null,"plain_finish":null,"must_call":null,"lowest_wins":null,"card_effects":null},"auto_play":"forced"},"seats":[{"name":"Alice","user_id":1,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":true,"dealt":true,"sat_out":false,"removed":false,"moderated":false,"own_choices":1,"missed_choices":0,"username":"","holiday":null,"days_waited":0},{"name":"Bob","user_id":2,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":true,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":1,"missed_choices":0,"username":"","holiday":null,"days_waited":0},{"name":"Carol","user_id":3,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"","holiday":null,"days_waited":0},{"name":"Pip","user_id":null,"level":"easy","late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":true,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":1,"missed_choices":0,"username":"","holiday":null,"days_waited":0}],"opened_at":1798912416.121225,"id":6,"status":"playing","ending":null,"kind":"table","part_of":0,"closes_at":null,"hinted":false,"sealed_until":0.0,"dealt_at":1798912416.124069,"moved_at":1798912416.12602,"ended_at":0.0,"checkpoint":{"rules":{"hand_size":5,"two_player_hand_size":7,"target":300,"rounds":null,"draw_until_fit":false,"draw_by_choice":true,"reshuffle":true,"action_cards":"printed","chaining":"none","doubled":false,"eight_value":50,"ace_value":1,"face_value":20,"card_effects":[["8","wild"]],"short_deck":false,"jokers":false,"draw_up_to":1,"wild_on_wild":true,"runs":false,"plain_finish":false,"must_call":false,"lowest_wins":false,"countdown":false},"seed":"145cf4d8fdb126bfbd82b53ef7aadc25","target":300,"totals":[0,0,0,0],"dealer":3,"round_number":1,"step":0,"left_in_hand":[0,0,0,0]},"log":["9D","KD","10D","draw","pass"],"authors":"ppppa","seen_round":0,"recaps":[],"votes":[],"live_asked_at":0.0,"slow_pace":null,"moderators":[],"guests":{"invitation_only":false,"invited":[],"barred":[],"arrivals":["efa77eb9","5ef12d19"],"requests":[],"offer":null},"lobby_notes":{"hours_ahead":[],"tell_changes_at":null},"shares_channel":false,"rematch_of":null,"rematch_id":null,"clock":{"alarm":"remind","alarm_at":1798977216.125529,"turn":[1,5],"waiting_on":2,"deadline":1798998816.125529,"stopped_at":1798912416.125529,"notice_at":null,"told":true,"told_at":1798912416.125529,"onlookers":[]},"downtime":0.0}','{"owed":{"0":"repost","1":"deal","2":"turn"},"pending":{"0":{"kind":"edit","number":1,"due_at":1798912446.123083,"owner":"7afd92ff","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null,"first_said":null,"corrects":0},"2":{"kind":"deal","number":2,"due_at":1798912446.124036,"owner":"7afd92ff","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null,"first_said":{"standing":"","turn":""},"corrects":0},"3":{"kind":"deal","number":3,"due_at":1798912446.124036,"owner":"7afd92ff","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null,"first_said":{"standing":"","turn":""},"corrects":0}},"news":[],"sent":[],"last_number":3,"mentions":[],"summaries":[],"dealer_seat":null,"watched":true,"held_until":1798927200.0,"table_id":null,"old_table_id":null,"lasting_hand":null,"posted_at":0.0,"table_after":1798912418.123083,"blocked_since":null,"missing_permissions":[]}',0,0,NULL,NULL);
INSERT INTO "games" VALUES(7,100,1006,'playing',2,1.79891241762984108925e+09,3,'{"place":{"guild_id":100,"channel_id":1006,"guild_name":"Card Club","channel_name":"computer on turn","language":"en","owner_id":null,"parent_id":null,"own_thread":false},"setup":{"rule_set":"party","pace":"daily","house":{"target":300,"hand_size":null,"draw_until_fit":null,"draw_by_choice":null,"reshuffle":null,"action_cards":null,"chaining":null,"eight_value":null,"ace_value":null,"face_value":null,"rounds":null,"draw_up_to":null,"short_deck":null,"jokers":null,"wild_on_wild":null,"runs":null,"plain_finish":null,"must_call":null,"lowest_wins":null,"card_effects":null},"auto_play":"forced"},"seats":[{"name":"Alice","user_id":1,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":true,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"","holiday":null,"days_waited":0},{"name":"Bob","user_id":2,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"","holiday":null,"days_waited":0},{"name":"Carol","user_id":3,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"","holiday":null,"days_waited":0},{"name":"Pip","user_id":null,"level":"easy","late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"","holiday":null,"days_waited":0}],"opened_at":1798912416.127041,"id":7,"status":"playing","ending":null,"kind":"table","part_of":0,"closes_at":null,"hinted":false,"sealed_until":0.0,"dealt_at":1798912416.129872,"moved_at":0.0,"ended_at":0.0,"checkpoint":{"rules":{"hand_size":5,"two_player_hand_size":7,"target":300,"rounds":null,"draw_until_fit":false,"draw_by_choice":true,"reshuffle":true,"action_cards":"ranks","chaining":"draw_twos","doubled":false,"eight_value":50,"ace_value":1,"face_value":10,"card_effects":[["8","wild"]],"short_deck":false,"jokers":false,"draw_up_to":1,"wild_on_wild":true,"runs":false,"plain_finish":false,"must_call":false,"lowest_wins":false,"countdown":false},"seed":"dcc5b1e0bb6e95c7a52146e78e201a23","target":300,"totals":[0,0,0,0],"dealer":2,"round_number":1,"step":0,"left_in_hand":[0,0,0,0]},"log":[],"authors":"","seen_round":0,"recaps":[],"votes":[],"live_asked_at":0.0,"slow_pace":null,"moderators":[],"guests":{"invitation_only":false,"invited":[],"barred":[],"arrivals":["4b0f2b9d","23488e41"],"requests":[],"offer":null},"lobby_notes":{"hours_ahead":[],"tell_changes_at":null},"shares_channel":false,"rematch_of":null,"rematch_id":null,"clock":{"alarm":"computer","alarm_at":1798912417.629841,"turn":[1,0],"waiting_on":null,"deadline":null,"stopped_at":null,"notice_at":null,"told":false,"told_at":0.0,"onlookers":[]},"downtime":0.0}','{"owed":{"0":"repost","1":"deal"},"pending":{"0":{"kind":"edit","number":1,"due_at":1798912446.128939,"owner":"7afd92ff","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null,"first_said":null,"corrects":0},"2":{"kind":"deal","number":2,"due_at":1798912446.129841,"owner":"7afd92ff","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null,"first_said":{"standing":"","turn":""},"corrects":0},"3":{"kind":"deal","number":3,"due_at":1798912446.129841,"owner":"7afd92ff","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null,"first_said":{"standing":"","turn":""},"corrects":0}},"news":[],"sent":[],"last_number":3,"mentions":[],"summaries":[],"dealer_seat":null,"watched":true,"held_until":1798927200.0,"table_id":null,"old_table_id":null,"lasting_hand":null,"posted_at":0.0,"table_after":1798912418.128939,"blocked_since":null,"missing_permissions":[]}',0,0,NULL,NULL);
INSERT INTO "games" VALUES(8,100,1007,'playing',6,1.79891244613329291344e+09,3,'{"place":{"guild_id":100,"channel_id":1007,"guild_name":"Card Club","channel_name":"leaver, joiner and vote","language":"en","owner_id":null,"parent_id":null,"own_thread":false},"setup":{"rule_set":"classic","pace":"daily","house":{"target":300,"hand_size":null,"draw_until_fit":null,"draw_by_choice":null,"reshuffle":null,"action_cards":null,"chaining":null,"eight_value":null,"ace_value":null,"face_value":null,"rounds":null,"draw_up_to":null,"short_deck":null,"jokers":null,"wild_on_wild":null,"runs":null,"plain_finish":null,"must_call":null,"lowest_wins":null,"card_effects":null},"auto_play":"forced"},"seats":[{"name":"Alice","user_id":1,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":true,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"","holiday":null,"days_waited":0},{"name":"Bob","user_id":2,"level":null,"late":false,"left":1,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"","holiday":null,"days_waited":0},{"name":"Carol","user_id":3,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"","holiday":null,"days_waited":0},{"name":"Pip","user_id":null,"level":"easy","late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"","holiday":null,"days_waited":0},{"name":"Dave","user_id":4,"level":null,"late":true,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"","holiday":null,"days_waited":0}],"opened_at":1798912416.131514,"id":8,"status":"playing","ending":null,"kind":"table","part_of":0,"closes_at":null,"hinted":false,"sealed_until":0.0,"dealt_at":1798912416.13423,"moved_at":0.0,"ended_at":0.0,"checkpoint":{"rules":{"hand_size":5,"two_player_hand_size":5,"target":300,"rounds":null,"draw_until_fit":true,"draw_by_choice":false,"reshuffle":false,"action_cards":"none","chaining":"none","doubled":false,"eight_value":50,"ace_value":1,"face_value":10,"card_effects":[["8","wild"]],"short_deck":false,"jokers":false,"draw_up_to":1,"wild_on_wild":true,"runs":false,"plain_finish":false,"must_call":false,"lowest_wins":false,"countdown":false},"seed":"f9f19ce8c77771adb047bf93159ebca1","target":300,"totals":[0,0,0,0],"dealer":3,"round_number":1,"step":0,"left_in_hand":[0,0,0,0]},"log":["join"],"authors":"","seen_round":0,"recaps":[],"votes":[["end",0]],"live_asked_at":0.0,"slow_pace":null,"moderators":[],"guests":{"invitation_only":false,"invited":[],"barred":[],"arrivals":["ca586478","61dd8e62","a9890458"],"requests":[],"offer":null},"lobby_notes":{"hours_ahead":[],"tell_changes_at":null},"shares_channel":false,"rematch_of":null,"rematch_id":null,"clock":{"alarm":"remind","alarm_at":1798999200.0,"turn":[1,0],"waiting_on":1,"deadline":1799020800.0,"stopped_at":null,"notice_at":null,"told":true,"told_at":1798912416.134199,"onlookers":[]},"downtime":0.0}','{"owed":{"0":"repost","1":"deal"},"pending":{"0":{"kind":"edit","number":1,"due_at":1798912446.133293,"owner":"7afd92ff","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null,"first_said":null,"corrects":0},"2":{"kind":"deal","number":2,"due_at":1798912446.134199,"owner":"7afd92ff","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null,"first_said":{"standing":"","turn":""},"corrects":0},"3":{"kind":"deal","number":3,"due_at":1798912446.134199,"owner":"7afd92ff","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null,"first_said":{"standing":"","turn":""},"corrects":0},"4":{"kind":"news","number":4,"due_at":1798912446.137921,"owner":"7afd92ff","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":{"kind":"admitted","about":4,"name":"Dave","mentions":[]},"first_said":{"standing":"final","turn":null},"corrects":0}},"news":[[1,{"kind":"left","about":2,"name":"Bob","mentions":[]}],[3,{"kind":"left","about":2,"name":"Bob","mentions":[]}],[3,{"kind":"end_proposed","about":1,"name":"Alice","mentions":[]}]],"sent":[],"last_number":4,"mentions":[],"summaries":[],"dealer_seat":null,"watched":true,"held_until":1798927200.0,"table_id":null,"old_table_id":null,"lasting_hand":null,"posted_at":0.0,"table_after":1798912418.133293,"blocked_since":null,"missing_permissions":[]}',0,0,NULL,NULL);
INSERT INTO "games" VALUES(9,100,1008,'paused',3,1.7989124461423470974e+09,3,'{"place":{"guild_id":100,"channel_id":1008,"guild_name":"Card Club","channel_name":"paused","language":"en","owner_id":null,"parent_id":null,"own_thread":false},"setup":{"rule_set":"classic","pace":"daily","house":{"target":300,"hand_size":null,"draw_until_fit":null,"draw_by_choice":null,"reshuffle":null,"action_cards":null,"chaining":null,"eight_value":null,"ace_value":null,"face_value":null,"rounds":null,"draw_up_to":null,"short_deck":null,"jokers":null,"wild_on_wild":null,"runs":null,"plain_finish":null,"must_call":null,"lowest_wins":null,"card_effects":null},"auto_play":"forced"},"seats":[{"name":"Alice","user_id":1,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":true,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"","holiday":null,"days_waited":0},{"name":"Bob","user_id":2,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"","holiday":null,"days_waited":0},{"name":"Carol","user_id":3,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"","holiday":null,"days_waited":0},{"name":"Pip","user_id":null,"level":"easy","late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"","holiday":null,"days_waited":0}],"opened_at":1798912416.140578,"id":9,"status":"paused","ending":null,"kind":"table","part_of":0,"closes_at":null,"hinted":false,"sealed_until":0.0,"dealt_at":1798912416.143252,"moved_at":0.0,"ended_at":0.0,"checkpoint":{"rules":{"hand_size":5,"two_player_hand_size":5,"target":300,"rounds":null,"draw_until_fit":true,"draw_by_choice":false,"reshuffle":false,"action_cards":"none","chaining":"none","doubled":false,"eight_value":50,"ace_value":1,"face_value":10,"card_effects":[["8","wild"]],"short_deck":false,"jokers":false,"draw_up_to":1,"wild_on_wild":true,"runs":false,"plain_finish":false,"must_call":false,"lowest_wins":false,"countdown":false},"seed":"71ac70e312e15da745282229dad7560a","target":300,"totals":[0,0,0,0],"dealer":3,"round_number":1,"step":0,"left_in_hand":[0,0,0,0]},"log":[],"authors":"","seen_round":0,"recaps":[],"votes":[],"live_asked_at":0.0,"slow_pace":null,"moderators":[],"guests":{"invitation_only":false,"invited":[],"barred":[],"arrivals":["b6888ff7","9c47eaec"],"requests":[],"offer":null},"lobby_notes":{"hours_ahead":[],"tell_changes_at":null},"shares_channel":false,"rematch_of":null,"rematch_id":null,"clock":{"alarm":"unpause","alarm_at":1800122016.14441,"turn":null,"waiting_on":null,"deadline":null,"stopped_at":null,"notice_at":null,"told":false,"told_at":0.0,"onlookers":[]},"downtime":0.0}','{"owed":{"0":"repost","1":"deal"},"pending":{"0":{"kind":"edit","number":1,"due_at":1798912446.142347,"owner":"7afd92ff","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null,"first_said":null,"corrects":0},"2":{"kind":"deal","number":2,"due_at":1798912446.143222,"owner":"7afd92ff","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null,"first_said":{"standing":"","turn":""},"corrects":0},"3":{"kind":"deal","number":3,"due_at":1798912446.143222,"owner":"7afd92ff","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null,"first_said":{"standing":"","turn":""},"corrects":0}},"news":[],"sent":[],"last_number":3,"mentions":[],"summaries":[],"dealer_seat":null,"watched":true,"held_until":1798927200.0,"table_id":null,"old_table_id":null,"lasting_hand":null,"posted_at":0.0,"table_after":1798912418.142347,"blocked_since":null,"missing_permissions":[]}',0,0,NULL,NULL);
INSERT INTO "games" VALUES(10,100,1009,'asleep',3,1.79891244614707398415e+09,3,'{"place":{"guild_id":100,"channel_id":1009,"guild_name":"Card Club","channel_name":"asleep","language":"en","owner_id":null,"parent_id":null,"own_thread":false},"setup":{"rule_set":"classic","pace":"daily","house":{"target":300,"hand_size":null,"draw_until_fit":null,"draw_by_choice":null,"reshuffle":null,"action_cards":null,"chaining":null,"eight_value":null,"ace_value":null,"face_value":null,"rounds":null,"draw_up_to":null,"short_deck":null,"jokers":null,"wild_on_wild":null,"runs":null,"plain_finish":null,"must_call":null,"lowest_wins":null,"card_effects":null},"auto_play":"forced"},"seats":[{"name":"Alice","user_id":1,"level":null,"late":false,"left":0,"timeouts":2,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":true,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"","holiday":null,"days_waited":0},{"name":"Bob","user_id":2,"level":null,"late":false,"left":0,"timeouts":2,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"","holiday":null,"days_waited":0},{"name":"Carol","user_id":3,"level":null,"late":false,"left":0,"timeouts":2,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"","holiday":null,"days_waited":0},{"name":"Pip","user_id":null,"level":"easy","late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"","holiday":null,"days_waited":0}],"opened_at":1798912416.145344,"id":10,"status":"asleep","ending":null,"kind":"table","part_of":0,"closes_at":null,"hinted":false,"sealed_until":0.0,"dealt_at":1798912416.148121,"moved_at":0.0,"ended_at":0.0,"checkpoint":{"rules":{"hand_size":5,"two_player_hand_size":5,"target":300,"rounds":null,"draw_until_fit":true,"draw_by_choice":false,"reshuffle":false,"action_cards":"none","chaining":"none","doubled":false,"eight_value":50,"ace_value":1,"face_value":10,"card_effects":[["8","wild"]],"short_deck":false,"jokers":false,"draw_up_to":1,"wild_on_wild":true,"runs":false,"plain_finish":false,"must_call":false,"lowest_wins":false,"countdown":false},"seed":"5b05321bb94a60d97f366855fd3e1af6","target":300,"totals":[0,0,0,0],"dealer":3,"round_number":1,"step":0,"left_in_hand":[0,0,0,0]},"log":["draw","6C"],"authors":"aa","seen_round":0,"recaps":[],"votes":[],"live_asked_at":0.0,"slow_pace":null,"moderators":[],"guests":{"invitation_only":false,"invited":[],"barred":[],"arrivals":["f42c0b63","73e1a57a"],"requests":[],"offer":null},"lobby_notes":{"hours_ahead":[],"tell_changes_at":null},"shares_channel":false,"rematch_of":null,"rematch_id":null,"clock":{"alarm":"abandon","alarm_at":1801504416.14934,"turn":null,"waiting_on":null,"deadline":null,"stopped_at":null,"notice_at":null,"told":false,"told_at":0.0,"onlookers":[]},"downtime":0.0}','{"owed":{"0":"repost","1":"deal"},"pending":{"0":{"kind":"edit","number":1,"due_at":1798912446.147074,"owner":"7afd92ff","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null,"first_said":null,"corrects":0},"2":{"kind":"deal","number":2,"due_at":1798912446.148091,"owner":"7afd92ff","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null,"first_said":{"standing":"","turn":"(1, 1) daily"},"corrects":0},"3":{"kind":"deal","number":3,"due_at":1798912446.148091,"owner":"7afd92ff","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null,"first_said":{"standing":"","turn":""},"corrects":0}},"news":[],"sent":[],"last_number":3,"mentions":[],"summaries":[],"dealer_seat":null,"watched":true,"held_until":1798927200.0,"table_id":null,"old_table_id":null,"lasting_hand":null,"posted_at":0.0,"table_after":1798912418.147074,"blocked_since":null,"missing_permissions":[]}',0,0,NULL,NULL);
INSERT INTO "games" VALUES(11,100,NULL,'finished',3,1.7989124461519138813e+09,3,'{"place":{"guild_id":100,"channel_id":1010,"guild_name":"Card Club","channel_name":"finished","language":"en","owner_id":null,"parent_id":null,"own_thread":false},"setup":{"rule_set":"classic","pace":"daily","house":{"target":300,"hand_size":null,"draw_until_fit":null,"draw_by_choice":null,"reshuffle":null,"action_cards":null,"chaining":null,"eight_value":null,"ace_value":null,"face_value":null,"rounds":null,"draw_up_to":null,"short_deck":null,"jokers":null,"wild_on_wild":null,"runs":null,"plain_finish":null,"must_call":null,"lowest_wins":null,"card_effects":null},"auto_play":"forced"},"seats":[{"name":"Alice","user_id":1,"level":null,"late":false,"left":0,"timeouts":0,"rating":[1000,1065],"wins":1,"stage_result":null,"has_moved":true,"dealt":true,"sat_out":false,"removed":false,"moderated":false,"own_choices":25,"missed_choices":0,"username":"","holiday":null,"days_waited":0},{"name":"Bob","user_id":2,"level":null,"late":false,"left":0,"timeouts":0,"rating":[1000,1031],"wins":0,"stage_result":null,"has_moved":true,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":22,"missed_choices":0,"username":"","holiday":null,"days_waited":0},{"name":"Carol","user_id":3,"level":null,"late":false,"left":0,"timeouts":0,"rating":[1000,945],"wins":0,"stage_result":null,"has_moved":true,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":20,"missed_choices":0,"username":"","holiday":null,"days_waited":0},{"name":"Pip","user_id":null,"level":"easy","late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":true,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":37,"missed_choices":0,"username":"","holiday":null,"days_waited":0}],"opened_at":1798912416.150224,"id":11,"status":"finished","ending":"target","kind":"table","part_of":0,"closes_at":null,"hinted":false,"sealed_until":0.0,"dealt_at":1798912416.152774,"moved_at":1798912416.172987,"ended_at":1798912416.172987,"checkpoint":{"rules":{"hand_size":5,"two_player_hand_size":5,"target":300,"rounds":null,"draw_until_fit":true,"draw_by_choice":false,"reshuffle":false,"action_cards":"none","chaining":"none","doubled":false,"eight_value":50,"ace_value":1,"face_value":10,"card_effects":[["8","wild"]],"short_deck":false,"jokers":false,"draw_up_to":1,"wild_on_wild":true,"runs":false,"plain_finish":false,"must_call":false,"lowest_wins":false,"countdown":false},"seed":"fcc3011bcd64da995c491b3cc2e4f46a","target":300,"totals":[266,68,0,69],"dealer":2,"round_number":6,"step":193,"left_in_hand":[85,101,139,78]},"log":["draw","8S=S","QS","draw","QH","draw","8H=H","draw","7H","6H","10H","10D","10S","10C","6C","9C","9S","AS","AH","AD","QD","draw","8C=S","draw","4S","2S","JS","draw","5S","5C","7C","7S","draw","8D=C","draw","QC","pass","KC","AC","pass","pass","2C","JC","JH","pass","pass","9H","4H","pass","4D","4C","pass","pass","pass","3C","3H","pass","3S","pass","pass","pass","6S","pass","pass","pass","KS","KH"],"authors":"pppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppp","seen_round":0,"recaps":[{"number":4,"hands":["3S 6S 10S KS AH 2D","4S 5S 4H 6H 7H","2S 9S",""],"values":[32,26,11,0],"winners":[3],"points":[0,0,0,69],"totals":[266,0,0,69],"played_for":[],"last_moves":"155 0 draw drew:0:3\n156 0 8S=D\n157 1 draw drew:1:1\n158 1 pass\n159 2 6D\n160 3 5D\n161 0 KD\n162 1 pass\n163 2 pass\n164 3 4D\n165 0 3D\n166 1 pass\n167 2 pass\n168 3 3H","idle":[],"stood_in":[]},{"number":5,"hands":["4S 5H 6H JH 3C 4C 5C 6C 10C","","4D","AH KH"],"values":[53,0,4,11],"winners":[1],"points":[0,68,0,0],"totals":[266,68,0,69],"played_for":[],"last_moves":"179 3 8C=D\n180 0 draw drew:0:7\n181 0 8D=C\n182 1 7C\n183 2 7S\n184 3 draw drew:3:2\n185 3 KS\n186 0 QS\n187 1 AS\n188 2 draw drew:2:1\n189 2 AC\n190 3 KC\n191 0 9C\n192 1 8S","idle":[],"stood_in":[]},{"number":6,"hands":["","2H 5D JD KD","2D 7D","3D 6D 9D"],"values":[0,27,9,18],"winners":[0],"points":[54,0,0,0],"totals":[320,68,0,69],"played_for":[],"last_moves":"246 3 pass\n247 0 3C\n248 1 3H\n249 2 pass\n250 3 3S\n251 0 pass\n252 1 pass\n253 2 pass\n254 3 6S\n255 0 pass\n256 1 pass\n257 2 pass\n258 3 KS\n259 0 KH","idle":[],"stood_in":[]}],"votes":[],"live_asked_at":0.0,"slow_pace":null,"moderators":[],"guests":{"invitation_only":false,"invited":[],"barred":[],"arrivals":[],"requests":[],"offer":null},"lobby_notes":{"hours_ahead":[],"tell_changes_at":null},"shares_channel":false,"rematch_of":null,"rematch_id":null,"clock":{"alarm":null,"alarm_at":0.0,"turn":null,"waiting_on":null,"deadline":null,"stopped_at":null,"notice_at":null,"told":false,"told_at":0.0,"onlookers":[]},"downtime":0.0}','{"owed":{"1":"end","2":"end","3":"end","0":"edit"},"pending":{"0":{"kind":"edit","number":1,"due_at":1798912446.151914,"owner":"7afd92ff","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null,"first_said":null,"corrects":0},"2":{"kind":"deal","number":2,"due_at":1798912446.152746,"owner":"7afd92ff","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null,"first_said":{"standing":"","turn":""},"corrects":0},"3":{"kind":"deal","number":3,"due_at":1798912446.152746,"owner":"7afd92ff","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null,"first_said":{"standing":"","turn":"(1, 0) daily"},"corrects":0}},"news":[],"sent":[],"last_number":3,"mentions":[],"summaries":[{"number":1,"hands":["","2S AC 3C 5C AD 2D 5D","AS QS KS 2H 3H 4H 7H 9H JH QH KH 3D 10D","4C 4D JD QD"],"values":[0,19,89,28],"winners":[0],"points":[136,0,0,0],"totals":[136,0,0,0],"played_for":[],"last_moves":"18 3 JS\n19 0 7S\n20 1 7C\n21 2 draw drew:2:1\n22 2 8H=H\n23 3 draw drew:3:1\n24 3 AH\n25 0 6H\n26 1 draw drew:1:3\n27 1 6C\n28 2 draw drew:2:11\n29 2 KC\n30 3 JC\n31 0 9C","idle":[],"stood_in":[]},{"number":2,"hands":["","6H","3C","9H"],"values":[0,6,3,9],"winners":[0],"points":[18,0,0,0],"totals":[154,0,0,0],"played_for":[],"last_moves":"82 3 JH\n83 0 pass\n84 1 7H\n85 2 2H\n86 3 KH\n87 0 pass\n88 1 KS\n89 2 pass\n90 3 JS\n91 0 AS\n92 1 pass\n93 2 pass\n94 3 7S\n95 0 9S","idle":[],"stood_in":[]},{"number":3,"hands":["","AS JS QS KS QH 3D 6D","2S 5S 7S JH AC 2C 5C","10S AH 9H 10H"],"values":[0,50,32,30],"winners":[0],"points":[112,0,0,0],"totals":[266,0,0,0],"played_for":[],"last_moves":"102 2 draw drew:2:6\n103 2 7D\n104 3 8C=H\n105 0 4H\n106 1 6H\n107 2 6S\n108 3 6C\n109 0 9C\n110 1 draw drew:1:6\n111 1 QC\n112 2 4C\n113 3 draw drew:3:3\n114 3 JC\n115 0 7C","idle":[],"stood_in":[]},{"number":4,"hands":["3S 6S 10S KS AH 2D","4S 5S 4H 6H 7H","2S 9S",""],"values":[32,26,11,0],"winners":[3],"points":[0,0,0,69],"totals":[266,0,0,69],"played_for":[],"last_moves":"155 0 draw drew:0:3\n156 0 8S=D\n157 1 draw drew:1:1\n158 1 pass\n159 2 6D\n160 3 5D\n161 0 KD\n162 1 pass\n163 2 pass\n164 3 4D\n165 0 3D\n166 1 pass\n167 2 pass\n168 3 3H","idle":[],"stood_in":[]},{"number":5,"hands":["4S 5H 6H JH 3C 4C 5C 6C 10C","","4D","AH KH"],"values":[53,0,4,11],"winners":[1],"points":[0,68,0,0],"totals":[266,68,0,69],"played_for":[],"last_moves":"179 3 8C=D\n180 0 draw drew:0:7\n181 0 8D=C\n182 1 7C\n183 2 7S\n184 3 draw drew:3:2\n185 3 KS\n186 0 QS\n187 1 AS\n188 2 draw drew:2:1\n189 2 AC\n190 3 KC\n191 0 9C\n192 1 8S","idle":[],"stood_in":[]},{"number":6,"hands":["","2H 5D JD KD","2D 7D","3D 6D 9D"],"values":[0,27,9,18],"winners":[0],"points":[54,0,0,0],"totals":[320,68,0,69],"played_for":[],"last_moves":"246 3 pass\n247 0 3C\n248 1 3H\n249 2 pass\n250 3 3S\n251 0 pass\n252 1 pass\n253 2 pass\n254 3 6S\n255 0 pass\n256 1 pass\n257 2 pass\n258 3 KS\n259 0 KH","idle":[],"stood_in":[]}],"dealer_seat":null,"watched":true,"held_until":1798927200.0,"table_id":null,"old_table_id":null,"lasting_hand":null,"posted_at":0.0,"table_after":1798912418.151914,"blocked_since":null,"missing_permissions":[]}',0,0,1.79891241617298698425e+09,NULL);
INSERT INTO "games" VALUES(12,100,NULL,'closed',3,1.79891244618897294998e+09,3,'{"place":{"guild_id":100,"channel_id":1011,"guild_name":"Card Club","channel_name":"closed","language":"en","owner_id":null,"parent_id":null,"own_thread":false},"setup":{"rule_set":"classic","pace":"daily","house":{"target":300,"hand_size":null,"draw_until_fit":null,"draw_by_choice":null,"reshuffle":null,"action_cards":null,"chaining":null,"eight_value":null,"ace_value":null,"face_value":null,"rounds":null,"draw_up_to":null,"short_deck":null,"jokers":null,"wild_on_wild":null,"runs":null,"plain_finish":null,"must_call":null,"lowest_wins":null,"card_effects":null},"auto_play":"forced"},"seats":[{"name":"Alice","user_id":1,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":true,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"","holiday":null,"days_waited":0},{"name":"Bob","user_id":2,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"","holiday":null,"days_waited":0},{"name":"Carol","user_id":3,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"","holiday":null,"days_waited":0},{"name":"Pip","user_id":null,"level":"easy","late":false,"left":0,"timeouts":0,"rating":null,"wins":null,"stage_result":null,"has_moved":false,"dealt":false,"sat_out":false,"removed":false,"moderated":false,"own_choices":0,"missed_choices":0,"username":"","holiday":null,"days_waited":0}],"opened_at":1798912416.187072,"id":12,"status":"closed","ending":"moderator","kind":"table","part_of":0,"closes_at":null,"hinted":false,"sealed_until":0.0,"dealt_at":1798912416.189936,"moved_at":0.0,"ended_at":1798912416.191034,"checkpoint":{"rules":{"hand_size":5,"two_player_hand_size":5,"target":300,"rounds":null,"draw_until_fit":true,"draw_by_choice":false,"reshuffle":false,"action_cards":"none","chaining":"none","doubled":false,"eight_value":50,"ace_value":1,"face_value":10,"card_effects":[["8","wild"]],"short_deck":false,"jokers":false,"draw_up_to":1,"wild_on_wild":true,"runs":false,"plain_finish":false,"must_call":false,"lowest_wins":false,"countdown":false},"seed":"1f1b8004c0e3179a327146d6ff2c43f3","target":300,"totals":[0,0,0,0],"dealer":2,"round_number":1,"step":0,"left_in_hand":[0,0,0,0]},"log":[],"authors":"","seen_round":0,"recaps":[],"votes":[],"live_asked_at":0.0,"slow_pace":null,"moderators":[],"guests":{"invitation_only":false,"invited":[],"barred":[],"arrivals":[],"requests":[],"offer":null},"lobby_notes":{"hours_ahead":[],"tell_changes_at":null},"shares_channel":false,"rematch_of":null,"rematch_id":null,"clock":{"alarm":null,"alarm_at":0.0,"turn":null,"waiting_on":null,"deadline":null,"stopped_at":null,"notice_at":null,"told":false,"told_at":0.0,"onlookers":[]},"downtime":0.0}','{"owed":{"1":"end","2":"end","3":"end","0":"edit"},"pending":{"0":{"kind":"edit","number":1,"due_at":1798912446.188973,"owner":"7afd92ff","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null,"first_said":null,"corrects":0},"2":{"kind":"deal","number":2,"due_at":1798912446.189904,"owner":"7afd92ff","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null,"first_said":{"standing":"","turn":""},"corrects":0},"3":{"kind":"deal","number":3,"due_at":1798912446.189904,"owner":"7afd92ff","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null,"first_said":{"standing":"","turn":""},"corrects":0}},"news":[],"sent":[],"last_number":3,"mentions":[],"summaries":[],"dealer_seat":null,"watched":true,"held_until":1798927200.0,"table_id":null,"old_table_id":null,"lasting_hand":null,"posted_at":0.0,"table_after":1798912418.188973,"blocked_since":null,"missing_permissions":[]}',0,0,1.7989124161910340786e+09,NULL);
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
INSERT INTO "players" VALUES(1,100,'Alice',1.79891241617298698425e+09,'');
INSERT INTO "players" VALUES(2,100,'Bob',1.79891241617298698425e+09,'');
INSERT INTO "players" VALUES(3,100,'Carol',1.79891241617298698425e+09,'');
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
INSERT INTO "results" VALUES(1,100,'people',11,1.79891241617298698425e+09,'classic',1,320,136,1065,NULL,1);
INSERT INTO "results" VALUES(2,100,'people',11,1.79891241617298698425e+09,'classic',3,68,68,1031,NULL,1);
INSERT INTO "results" VALUES(3,100,'people',11,1.79891241617298698425e+09,'classic',4,0,0,945,NULL,1);
CREATE TABLE rivalries (
	user_id BIGINT NOT NULL, 
	guild_id BIGINT NOT NULL, 
	circle TEXT NOT NULL, 
	wins INTEGER NOT NULL, 
	game_id INTEGER NOT NULL, 
	PRIMARY KEY (user_id, guild_id, circle)
);
INSERT INTO "rivalries" VALUES(1,100,'7c8f5059290305ce',1,11);
INSERT INTO "rivalries" VALUES(2,100,'7c8f5059290305ce',0,11);
INSERT INTO "rivalries" VALUES(3,100,'7c8f5059290305ce',0,11);
CREATE TABLE rounds (
	game_id INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	log TEXT NOT NULL, 
	totals TEXT NOT NULL, 
	PRIMARY KEY (game_id, number), 
	FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "rounds" VALUES(3,1,'AH draw 10H 10C draw AC 9C 9D JD KD draw 8S=H draw 2H QH JH 5H 5S draw 8C=C draw 5C 6C JC KC draw 2C 3C 7C QC','0 133 0 0');
INSERT INTO "rounds" VALUES(11,1,'10S 5S 9S draw 8S=C draw 8D=H 5H 10H 10C draw 2C 8C=D draw KD 6D 6S draw JS 7S 7C draw 8H=H draw AH 6H draw 6C draw KC JC 9C','136 0 0 0');
INSERT INTO "rounds" VALUES(11,2,'10C KC JC QC 7C 8C=S 3S draw 4S draw QS 2S 8D=S draw 8S=C 2C draw 2D 10D QD 7D AD draw AH AC draw 8H=C draw 4C draw 5C 6C 6S 10S draw 5S 5D 6D JD draw KD 9D 3D 4D pass 4H 10H 3H QH 5H JH pass 7H 2H KH pass KS pass JS AS pass pass 7S 9S','154 0 0 0');
INSERT INTO "rounds" VALUES(11,3,'2D QD AD 10D 5D 9D draw 7D 8C=H 4H 6H 6S 6C 9C draw QC 4C draw JC 7C','266 0 0 0');
INSERT INTO "rounds" VALUES(11,4,'7C 7S draw AS QS QD 10D 10H draw 8H=D 7D 8D=S draw JS JD draw 8C=H 2H JH draw KH QH draw 5H 9H 9D draw AD AC 10C 3C KC JC QC draw 5C 4C 6C 9C draw 8S=D draw pass 6D 5D KD pass pass 4D 3D pass pass 3H','266 0 0 69');
INSERT INTO "rounds" VALUES(11,5,'JD QD draw 2D 3D 5D 9D 9H 2H 2S 8C=D draw 8D=C 7C 7S draw KS QS AS draw AC KC 9C 8S','266 68 0 69');
INSERT INTO "rounds" VALUES(11,6,'draw 8S=S QS draw QH draw 8H=H draw 7H 6H 10H 10D 10S 10C 6C 9C 9S AS AH AD QD draw 8C=S draw 4S 2S JS draw 5S 5C 7C 7S draw 8D=C draw QC pass KC AC pass pass 2C JC JH pass pass 9H 4H pass 4D 4C pass pass pass 3C 3H pass 3S pass pass pass 6S pass pass pass KS KH','320 68 0 69');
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
INSERT INTO "seats" VALUES(3,1,2,133,1,100,0);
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
INSERT INTO "seats" VALUES(11,0,1,320,0,100,0);
INSERT INTO "seats" VALUES(11,1,2,68,0,100,0);
INSERT INTO "seats" VALUES(11,2,3,0,0,100,0);
INSERT INTO "seats" VALUES(11,3,NULL,69,0,100,0);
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
INSERT INTO "tallies" VALUES(1,0,'people','any','all',0,1,1,320,NULL,NULL,NULL,NULL);
INSERT INTO "tallies" VALUES(1,0,'people','any','month',24325,1,1,320,NULL,NULL,NULL,NULL);
INSERT INTO "tallies" VALUES(1,0,'people','any','week',2974,1,1,320,NULL,NULL,NULL,NULL);
INSERT INTO "tallies" VALUES(1,0,'people','classic','all',0,1,1,320,NULL,NULL,NULL,NULL);
INSERT INTO "tallies" VALUES(1,0,'people','classic','month',24325,1,1,320,NULL,NULL,NULL,NULL);
INSERT INTO "tallies" VALUES(1,0,'people','classic','week',2974,1,1,320,NULL,NULL,NULL,NULL);
INSERT INTO "tallies" VALUES(1,100,'people','any','all',0,1,1,320,2.78690486807494259835e+01,8.20524337739799314306e+00,1065,NULL);
INSERT INTO "tallies" VALUES(1,100,'people','any','month',24325,1,1,320,2.78690486807494259835e+01,8.20524337739799314306e+00,1065,NULL);
INSERT INTO "tallies" VALUES(1,100,'people','any','season',1,1,1,320,2.78690486807494259835e+01,8.20524337739799314306e+00,1065,NULL);
INSERT INTO "tallies" VALUES(1,100,'people','any','week',2974,1,1,320,2.78690486807494259835e+01,8.20524337739799314306e+00,1065,NULL);
INSERT INTO "tallies" VALUES(1,100,'people','classic','all',0,1,1,320,2.78690486807494259835e+01,8.20524337739799314306e+00,1065,NULL);
INSERT INTO "tallies" VALUES(1,100,'people','classic','month',24325,1,1,320,2.78690486807494259835e+01,8.20524337739799314306e+00,1065,NULL);
INSERT INTO "tallies" VALUES(1,100,'people','classic','season',1,1,1,320,2.78690486807494259835e+01,8.20524337739799314306e+00,1065,NULL);
INSERT INTO "tallies" VALUES(1,100,'people','classic','week',2974,1,1,320,2.78690486807494259835e+01,8.20524337739799314306e+00,1065,NULL);
INSERT INTO "tallies" VALUES(2,100,'people','any','all',0,1,0,68,2.57172621701873573841e+01,8.05822422280237837811e+00,1031,NULL);
INSERT INTO "tallies" VALUES(2,100,'people','any','month',24325,1,0,68,2.57172621701873573841e+01,8.05822422280237837811e+00,1031,NULL);
INSERT INTO "tallies" VALUES(2,100,'people','any','season',1,1,0,68,2.57172621701873573841e+01,8.05822422280237837811e+00,1031,NULL);
INSERT INTO "tallies" VALUES(2,100,'people','any','week',2974,1,0,68,2.57172621701873573841e+01,8.05822422280237837811e+00,1031,NULL);
INSERT INTO "tallies" VALUES(2,100,'people','classic','all',0,1,0,68,2.57172621701873573841e+01,8.05822422280237837811e+00,1031,NULL);
INSERT INTO "tallies" VALUES(2,100,'people','classic','month',24325,1,0,68,2.57172621701873573841e+01,8.05822422280237837811e+00,1031,NULL);
INSERT INTO "tallies" VALUES(2,100,'people','classic','season',1,1,0,68,2.57172621701873573841e+01,8.05822422280237837811e+00,1031,NULL);
INSERT INTO "tallies" VALUES(2,100,'people','classic','week',2974,1,0,68,2.57172621701873573841e+01,8.05822422280237837811e+00,1031,NULL);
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
