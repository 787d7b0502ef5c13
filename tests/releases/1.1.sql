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
CREATE TABLE daily_attempts (
	user_id BIGINT NOT NULL, 
	day INTEGER NOT NULL, 
	game_id INTEGER NOT NULL, 
	score INTEGER, 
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
INSERT INTO "games" VALUES(1,100,1000,'lobby',1,1798885882.30449,2,'{"place":{"guild_id":100,"channel_id":1000,"guild_name":"Card Club","channel_name":"lobby","language":"en","owner_id":null,"parent_id":null,"own_thread":false},"setup":{"rule_set":"classic","pace":"daily","house":{"target":300,"hand_size":null,"draw_until_fit":null,"draw_by_choice":null,"reshuffle":null,"action_cards":null,"chaining":null,"eight_value":null,"ace_value":null,"face_value":null,"rounds":null},"auto_play":"forced"},"seats":[{"name":"Alice","user_id":1,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"stage_result":null,"has_moved":false,"username":"","holiday":null,"days_waited":0},{"name":"Bob","user_id":2,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"stage_result":null,"has_moved":false,"username":"","holiday":null,"days_waited":0},{"name":"Carol","user_id":3,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"stage_result":null,"has_moved":false,"username":"","holiday":null,"days_waited":0},{"name":"Pip","user_id":null,"level":"easy","late":false,"left":0,"timeouts":0,"rating":null,"stage_result":null,"has_moved":false,"username":"","holiday":null,"days_waited":0}],"opened_at":1798885852.300401,"id":1,"status":"lobby","ending":null,"tournament_id":null,"daily":false,"hints_allowed":true,"hinted":false,"sealed_until":0.0,"dealt_at":0.0,"moved_at":0.0,"ended_at":0.0,"checkpoint":null,"log":[],"authors":"","seen_round":0,"recaps":[],"votes":[],"guests":{"invitation_only":false,"invited":[],"barred":[],"arrivals":["34bf5941","744b55ae"],"requests":[]},"gave_way":false,"rematch_id":null,"clock":{"alarm":"tell_host","alarm_at":1798885912.300401,"turn":null,"waiting_on":null,"deadline":1798972252.300401,"stopped_at":null,"notice_at":null,"told":false},"downtime":0.0}','{"owed":{},"pending":{"0":{"kind":"edit","number":1,"due_at":1798885882.30449,"owner":"badd8536","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null}},"news":[],"last_number":1,"mentions":[],"summaries":[],"dealer_seat":null,"watched":false,"held_until":null,"table_id":null,"old_table_id":null,"lasting_hand":null,"posted_at":0.0,"table_after":1798885854.30449,"blocked_since":null,"missing_permissions":[]}',2,0);
INSERT INTO "games" VALUES(2,100,1001,'playing',2,1.79888588230891489983e+09,2,'{"place":{"guild_id":100,"channel_id":1001,"guild_name":"Card Club","channel_name":"just dealt","language":"en","owner_id":null,"parent_id":null,"own_thread":false},"setup":{"rule_set":"classic","pace":"daily","house":{"target":300,"hand_size":null,"draw_until_fit":null,"draw_by_choice":null,"reshuffle":null,"action_cards":null,"chaining":null,"eight_value":null,"ace_value":null,"face_value":null,"rounds":null},"auto_play":"forced"},"seats":[{"name":"Alice","user_id":1,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"stage_result":null,"has_moved":false,"username":"","holiday":null,"days_waited":0},{"name":"Bob","user_id":2,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"stage_result":null,"has_moved":false,"username":"","holiday":null,"days_waited":0},{"name":"Carol","user_id":3,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"stage_result":null,"has_moved":false,"username":"","holiday":null,"days_waited":0},{"name":"Pip","user_id":null,"level":"easy","late":false,"left":0,"timeouts":0,"rating":null,"stage_result":null,"has_moved":false,"username":"","holiday":null,"days_waited":0}],"opened_at":1798885852.306623,"id":2,"status":"playing","ending":null,"tournament_id":null,"daily":false,"hints_allowed":true,"hinted":false,"sealed_until":0.0,"dealt_at":1798885852.311082,"moved_at":0.0,"ended_at":0.0,"checkpoint":{"rules":{"hand_size":5,"two_player_hand_size":5,"target":300,"rounds":null,"draw_until_fit":true,"draw_by_choice":false,"reshuffle":false,"action_cards":"none","chaining":"none","doubled":false,"eight_value":50,"ace_value":1,"face_value":10},"seed":"7f34039beba964dae3fe561ae020f2be","target":300,"totals":[0,0,0,0],"dealer":0,"round_number":1,"step":0,"left_in_hand":[0,0,0,0]},"log":[],"authors":"","seen_round":0,"recaps":[],"votes":[],"guests":{"invitation_only":false,"invited":[],"barred":[],"arrivals":["9a74e2ab","e0d8a34c"],"requests":[]},"gave_way":false,"rematch_id":null,"clock":{"alarm":"remind","alarm_at":1798950652.311002,"turn":[1,0],"waiting_on":2,"deadline":1798972252.311002,"stopped_at":null,"notice_at":null,"told":true},"downtime":0.0}','{"owed":{"0":"repost"},"pending":{"0":{"kind":"edit","number":1,"due_at":1798885882.308915,"owner":"badd8536","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null},"1":{"kind":"deal","number":2,"due_at":1798885882.311002,"owner":"badd8536","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null},"2":{"kind":"deal","number":3,"due_at":1798885882.311002,"owner":"badd8536","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null},"3":{"kind":"deal","number":4,"due_at":1798885882.311002,"owner":"badd8536","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null}},"news":[],"last_number":4,"mentions":[],"summaries":[],"dealer_seat":null,"watched":true,"held_until":null,"table_id":null,"old_table_id":null,"lasting_hand":null,"posted_at":0.0,"table_after":1798885854.308915,"blocked_since":null,"missing_permissions":[]}',0,0);
INSERT INTO "games" VALUES(3,100,1002,'playing',3,1.79888585381865692139e+09,2,'{"place":{"guild_id":100,"channel_id":1002,"guild_name":"Card Club","channel_name":"second round","language":"en","owner_id":null,"parent_id":null,"own_thread":false},"setup":{"rule_set":"hollywood","pace":"daily","house":{"target":300,"hand_size":null,"draw_until_fit":null,"draw_by_choice":null,"reshuffle":null,"action_cards":null,"chaining":null,"eight_value":null,"ace_value":null,"face_value":null,"rounds":null},"auto_play":"forced"},"seats":[{"name":"Alice","user_id":1,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"stage_result":null,"has_moved":true,"username":"","holiday":null,"days_waited":0},{"name":"Bob","user_id":2,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"stage_result":null,"has_moved":true,"username":"","holiday":null,"days_waited":0},{"name":"Carol","user_id":3,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"stage_result":null,"has_moved":true,"username":"","holiday":null,"days_waited":0},{"name":"Pip","user_id":null,"level":"easy","late":false,"left":0,"timeouts":0,"rating":null,"stage_result":null,"has_moved":true,"username":"","holiday":null,"days_waited":0}],"opened_at":1798885852.313147,"id":3,"status":"playing","ending":null,"tournament_id":null,"daily":false,"hints_allowed":true,"hinted":false,"sealed_until":0.0,"dealt_at":1798885852.317016,"moved_at":1798885852.321028,"ended_at":0.0,"checkpoint":{"rules":{"hand_size":5,"two_player_hand_size":5,"target":300,"rounds":null,"draw_until_fit":true,"draw_by_choice":false,"reshuffle":false,"action_cards":"none","chaining":"none","doubled":false,"eight_value":20,"ace_value":15,"face_value":10},"seed":"9288500971e06748e23511f0a0803f21","target":300,"totals":[192,0,0,0],"dealer":1,"round_number":2,"step":37,"left_in_hand":[0,115,16,61]},"log":["10H"],"authors":"aapppppppppppppppppppppppppppppppppppp","seen_round":0,"recaps":[{"number":1,"hands":["","AS 5S 7S 10S 2C 5C 6C 7C 10C 3D 6D 9D JD QD KD","3S 4S 4D 5D","AC 3C 9C AD 2D 7D 10D"],"values":[0,115,16,61],"winners":[0],"points":[192,0,0,0],"totals":[192,0,0,0],"played_for":[],"last_moves":"23 1 6H\n24 2 6S\n25 3 2S\n26 0 draw drew:0:2\n27 0 8H=H\n28 1 draw drew:1:6\n29 1 pass\n30 2 pass\n31 3 pass\n32 0 KH\n33 1 KC\n34 2 KS\n35 3 9S\n36 0 9H","idle":[]}],"votes":[],"guests":{"invitation_only":false,"invited":[],"barred":[],"arrivals":["f89a3992","ed594fab"],"requests":[]},"gave_way":false,"rematch_id":null,"clock":{"alarm":"computer","alarm_at":1798885853.818657,"turn":[2,1],"waiting_on":null,"deadline":null,"stopped_at":null,"notice_at":null,"told":false},"downtime":0.0}','{"owed":{"0":"repost","1":"deal","2":"deal","3":"deal"},"pending":{"0":{"kind":"edit","number":1,"due_at":1798885882.315508,"owner":"badd8536","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null},"1":{"kind":"deal","number":2,"due_at":1798885882.316952,"owner":"badd8536","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null},"2":{"kind":"deal","number":3,"due_at":1798885882.316952,"owner":"badd8536","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null},"3":{"kind":"deal","number":4,"due_at":1798885882.316952,"owner":"badd8536","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null}},"news":[],"last_number":4,"mentions":[],"summaries":[{"number":1,"hands":["","AS 5S 7S 10S 2C 5C 6C 7C 10C 3D 6D 9D JD QD KD","3S 4S 4D 5D","AC 3C 9C AD 2D 7D 10D"],"values":[0,115,16,61],"winners":[0],"points":[192,0,0,0],"totals":[192,0,0,0],"played_for":[],"last_moves":"23 1 6H\n24 2 6S\n25 3 2S\n26 0 draw drew:0:2\n27 0 8H=H\n28 1 draw drew:1:6\n29 1 pass\n30 2 pass\n31 3 pass\n32 0 KH\n33 1 KC\n34 2 KS\n35 3 9S\n36 0 9H","idle":[]}],"dealer_seat":null,"watched":true,"held_until":null,"table_id":null,"old_table_id":null,"lasting_hand":null,"posted_at":0.0,"table_after":1798885854.315508,"blocked_since":null,"missing_permissions":[]}',0,0);
INSERT INTO "games" VALUES(4,100,1003,'playing',4,1.79888585383078789711e+09,2,'{"place":{"guild_id":100,"channel_id":1003,"guild_name":"Card Club","channel_name":"suit owed","language":"en","owner_id":null,"parent_id":null,"own_thread":false},"setup":{"rule_set":"traditional","pace":"daily","house":{"target":300,"hand_size":null,"draw_until_fit":null,"draw_by_choice":null,"reshuffle":null,"action_cards":null,"chaining":null,"eight_value":null,"ace_value":null,"face_value":null,"rounds":null},"auto_play":"forced"},"seats":[{"name":"Alice","user_id":1,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"stage_result":null,"has_moved":false,"username":"","holiday":null,"days_waited":0},{"name":"Bob","user_id":2,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"stage_result":null,"has_moved":false,"username":"","holiday":null,"days_waited":0},{"name":"Carol","user_id":3,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"stage_result":null,"has_moved":true,"username":"","holiday":null,"days_waited":0},{"name":"Pip","user_id":null,"level":"easy","late":false,"left":0,"timeouts":0,"rating":null,"stage_result":null,"has_moved":true,"username":"","holiday":null,"days_waited":0}],"opened_at":1798885852.324158,"id":4,"status":"playing","ending":null,"tournament_id":null,"daily":false,"hints_allowed":true,"hinted":false,"sealed_until":0.0,"dealt_at":1798885852.328395,"moved_at":0.0,"ended_at":0.0,"checkpoint":{"rules":{"hand_size":5,"two_player_hand_size":7,"target":300,"rounds":null,"draw_until_fit":true,"draw_by_choice":true,"reshuffle":false,"action_cards":"none","chaining":"none","doubled":false,"eight_value":50,"ace_value":1,"face_value":10},"seed":"01b4a7153151acd022e6ec0959514f8a","target":300,"totals":[0,0,0,0],"dealer":1,"round_number":1,"step":0,"left_in_hand":[0,0,0,0]},"log":["7H","8D"],"authors":"pp","seen_round":0,"recaps":[],"votes":[],"guests":{"invitation_only":false,"invited":[],"barred":[],"arrivals":["cf71beda","5c7b9a24"],"requests":[]},"gave_way":false,"rematch_id":null,"clock":{"alarm":"computer","alarm_at":1798885853.830788,"turn":[1,1],"waiting_on":null,"deadline":null,"stopped_at":null,"notice_at":null,"told":false},"downtime":0.0}','{"owed":{"0":"repost"},"pending":{"0":{"kind":"edit","number":1,"due_at":1798885882.326271,"owner":"badd8536","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null},"1":{"kind":"deal","number":2,"due_at":1798885882.328317,"owner":"badd8536","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null},"2":{"kind":"deal","number":3,"due_at":1798885882.328317,"owner":"badd8536","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null},"3":{"kind":"deal","number":4,"due_at":1798885882.328317,"owner":"badd8536","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null}},"news":[],"last_number":4,"mentions":[],"summaries":[],"dealer_seat":null,"watched":true,"held_until":null,"table_id":null,"old_table_id":null,"lasting_hand":null,"posted_at":0.0,"table_after":1798885854.326271,"blocked_since":null,"missing_permissions":[]}',0,0);
INSERT INTO "games" VALUES(5,100,1004,'playing',3,1.79888585384010601044e+09,2,'{"place":{"guild_id":100,"channel_id":1004,"guild_name":"Card Club","channel_name":"chain","language":"en","owner_id":null,"parent_id":null,"own_thread":false},"setup":{"rule_set":"chaining","pace":"daily","house":{"target":300,"hand_size":null,"draw_until_fit":null,"draw_by_choice":null,"reshuffle":null,"action_cards":null,"chaining":null,"eight_value":null,"ace_value":null,"face_value":null,"rounds":null},"auto_play":"forced"},"seats":[{"name":"Alice","user_id":1,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"stage_result":null,"has_moved":true,"username":"","holiday":null,"days_waited":0},{"name":"Bob","user_id":2,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"stage_result":null,"has_moved":true,"username":"","holiday":null,"days_waited":0},{"name":"Carol","user_id":3,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"stage_result":null,"has_moved":true,"username":"","holiday":null,"days_waited":0},{"name":"Pip","user_id":null,"level":"easy","late":false,"left":0,"timeouts":0,"rating":null,"stage_result":null,"has_moved":true,"username":"","holiday":null,"days_waited":0}],"opened_at":1798885852.334795,"id":5,"status":"playing","ending":null,"tournament_id":null,"daily":false,"hints_allowed":true,"hinted":false,"sealed_until":0.0,"dealt_at":1798885852.338562,"moved_at":1798885852.341549,"ended_at":0.0,"checkpoint":{"rules":{"hand_size":5,"two_player_hand_size":7,"target":300,"rounds":null,"draw_until_fit":false,"draw_by_choice":true,"reshuffle":true,"action_cards":"printed","chaining":"all","doubled":true,"eight_value":50,"ace_value":1,"face_value":20},"seed":"ebf46cda28f41353e4639e729ad746f9","target":300,"totals":[0,0,0,0],"dealer":1,"round_number":1,"step":0,"left_in_hand":[0,0,0,0]},"log":["5D","8H=C","5C","QC","2C","QC","8D=H","7H","QH","QS","draw","pass","3S","draw","8C=H","6H","KH"],"authors":"ppppppppppppppppp","seen_round":0,"recaps":[],"votes":[],"guests":{"invitation_only":false,"invited":[],"barred":[],"arrivals":["16ae6fe5","bb75adf8"],"requests":[]},"gave_way":false,"rematch_id":null,"clock":{"alarm":"computer","alarm_at":1798885853.840106,"turn":[1,15],"waiting_on":null,"deadline":null,"stopped_at":null,"notice_at":null,"told":false},"downtime":0.0}','{"owed":{"0":"repost"},"pending":{"0":{"kind":"edit","number":1,"due_at":1798885882.337058,"owner":"badd8536","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null},"1":{"kind":"deal","number":2,"due_at":1798885882.338509,"owner":"badd8536","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null},"2":{"kind":"deal","number":3,"due_at":1798885882.338509,"owner":"badd8536","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null},"3":{"kind":"deal","number":4,"due_at":1798885882.338509,"owner":"badd8536","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null}},"news":[],"last_number":4,"mentions":[],"summaries":[],"dealer_seat":null,"watched":true,"held_until":null,"table_id":null,"old_table_id":null,"lasting_hand":null,"posted_at":0.0,"table_after":1798885854.337058,"blocked_since":null,"missing_permissions":[]}',0,0);
INSERT INTO "games" VALUES(6,100,1005,'playing',3,1.79888588234698605537e+09,2,'{"place":{"guild_id":100,"channel_id":1005,"guild_name":"Card Club","channel_name":"drew one","language":"en","owner_id":null,"parent_id":null,"own_thread":false},"setup":{"rule_set":"action","pace":"daily","house":{"target":300,"hand_size":null,"draw_until_fit":null,"draw_by_choice":null,"reshuffle":null,"action_cards":null,"chaining":null,"eight_value":null,"ace_value":null,"face_value":null,"rounds":null},"auto_play":"forced"},"seats":[{"name":"Alice","user_id":1,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"stage_result":null,"has_moved":true,"username":"","holiday":null,"days_waited":0},{"name":"Bob","user_id":2,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"stage_result":null,"has_moved":true,"username":"","holiday":null,"days_waited":0},{"name":"Carol","user_id":3,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"stage_result":null,"has_moved":true,"username":"","holiday":null,"days_waited":0},{"name":"Pip","user_id":null,"level":"easy","late":false,"left":0,"timeouts":0,"rating":null,"stage_result":null,"has_moved":true,"username":"","holiday":null,"days_waited":0}],"opened_at":1798885852.344129,"id":6,"status":"playing","ending":null,"tournament_id":null,"daily":false,"hints_allowed":true,"hinted":false,"sealed_until":0.0,"dealt_at":1798885852.348907,"moved_at":1798885852.351494,"ended_at":0.0,"checkpoint":{"rules":{"hand_size":5,"two_player_hand_size":7,"target":300,"rounds":null,"draw_until_fit":false,"draw_by_choice":true,"reshuffle":true,"action_cards":"printed","chaining":"none","doubled":false,"eight_value":50,"ace_value":1,"face_value":20},"seed":"16b7f50ac11353737f468843618100f0","target":300,"totals":[0,0,0,0],"dealer":3,"round_number":1,"step":0,"left_in_hand":[0,0,0,0]},"log":["AH","KH","8D=C","KC","10C","JC","QC","draw"],"authors":"pppppppp","seen_round":0,"recaps":[],"votes":[],"guests":{"invitation_only":false,"invited":[],"barred":[],"arrivals":["cfea8afc","ba8d7d68"],"requests":[]},"gave_way":false,"rematch_id":null,"clock":{"alarm":"remind","alarm_at":1798950652.350801,"turn":[1,10],"waiting_on":1,"deadline":1798972252.350801,"stopped_at":null,"notice_at":null,"told":true},"downtime":0.0}','{"owed":{"0":"repost","1":"turn"},"pending":{"0":{"kind":"edit","number":1,"due_at":1798885882.346986,"owner":"badd8536","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null},"1":{"kind":"deal","number":2,"due_at":1798885882.348841,"owner":"badd8536","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null},"2":{"kind":"deal","number":3,"due_at":1798885882.348841,"owner":"badd8536","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null},"3":{"kind":"deal","number":4,"due_at":1798885882.348841,"owner":"badd8536","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null}},"news":[],"last_number":4,"mentions":[],"summaries":[],"dealer_seat":null,"watched":true,"held_until":null,"table_id":null,"old_table_id":null,"lasting_hand":null,"posted_at":0.0,"table_after":1798885854.346986,"blocked_since":null,"missing_permissions":[]}',0,0);
INSERT INTO "games" VALUES(7,100,1006,'playing',2,1.79888585385906195641e+09,2,'{"place":{"guild_id":100,"channel_id":1006,"guild_name":"Card Club","channel_name":"computer on turn","language":"en","owner_id":null,"parent_id":null,"own_thread":false},"setup":{"rule_set":"party","pace":"daily","house":{"target":300,"hand_size":null,"draw_until_fit":null,"draw_by_choice":null,"reshuffle":null,"action_cards":null,"chaining":null,"eight_value":null,"ace_value":null,"face_value":null,"rounds":null},"auto_play":"forced"},"seats":[{"name":"Alice","user_id":1,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"stage_result":null,"has_moved":false,"username":"","holiday":null,"days_waited":0},{"name":"Bob","user_id":2,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"stage_result":null,"has_moved":false,"username":"","holiday":null,"days_waited":0},{"name":"Carol","user_id":3,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"stage_result":null,"has_moved":false,"username":"","holiday":null,"days_waited":0},{"name":"Pip","user_id":null,"level":"easy","late":false,"left":0,"timeouts":0,"rating":null,"stage_result":null,"has_moved":false,"username":"","holiday":null,"days_waited":0}],"opened_at":1798885852.35401,"id":7,"status":"playing","ending":null,"tournament_id":null,"daily":false,"hints_allowed":true,"hinted":false,"sealed_until":0.0,"dealt_at":1798885852.359116,"moved_at":0.0,"ended_at":0.0,"checkpoint":{"rules":{"hand_size":5,"two_player_hand_size":7,"target":300,"rounds":null,"draw_until_fit":false,"draw_by_choice":true,"reshuffle":true,"action_cards":"ranks","chaining":"draw_twos","doubled":false,"eight_value":50,"ace_value":1,"face_value":10},"seed":"d16bd7e04542506b500a0a72261bb55f","target":300,"totals":[0,0,0,0],"dealer":2,"round_number":1,"step":0,"left_in_hand":[0,0,0,0]},"log":[],"authors":"","seen_round":0,"recaps":[],"votes":[],"guests":{"invitation_only":false,"invited":[],"barred":[],"arrivals":["a645d96c","00a403bb"],"requests":[]},"gave_way":false,"rematch_id":null,"clock":{"alarm":"computer","alarm_at":1798885853.859062,"turn":[1,0],"waiting_on":null,"deadline":null,"stopped_at":null,"notice_at":null,"told":false},"downtime":0.0}','{"owed":{"0":"repost"},"pending":{"0":{"kind":"edit","number":1,"due_at":1798885882.357638,"owner":"badd8536","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null},"1":{"kind":"deal","number":2,"due_at":1798885882.359062,"owner":"badd8536","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null},"2":{"kind":"deal","number":3,"due_at":1798885882.359062,"owner":"badd8536","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null},"3":{"kind":"deal","number":4,"due_at":1798885882.359062,"owner":"badd8536","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null}},"news":[],"last_number":4,"mentions":[],"summaries":[],"dealer_seat":null,"watched":true,"held_until":null,"table_id":null,"old_table_id":null,"lasting_hand":null,"posted_at":0.0,"table_after":1798885854.357638,"blocked_since":null,"missing_permissions":[]}',0,0);
INSERT INTO "games" VALUES(8,100,1007,'playing',6,1.79888585386760091782e+09,2,'{"place":{"guild_id":100,"channel_id":1007,"guild_name":"Card Club","channel_name":"leaver, joiner and vote","language":"en","owner_id":null,"parent_id":null,"own_thread":false},"setup":{"rule_set":"classic","pace":"daily","house":{"target":300,"hand_size":null,"draw_until_fit":null,"draw_by_choice":null,"reshuffle":null,"action_cards":null,"chaining":null,"eight_value":null,"ace_value":null,"face_value":null,"rounds":null},"auto_play":"forced"},"seats":[{"name":"Alice","user_id":1,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"stage_result":null,"has_moved":false,"username":"","holiday":null,"days_waited":0},{"name":"Bob","user_id":2,"level":null,"late":false,"left":1,"timeouts":0,"rating":null,"stage_result":null,"has_moved":false,"username":"","holiday":null,"days_waited":0},{"name":"Carol","user_id":3,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"stage_result":null,"has_moved":false,"username":"","holiday":null,"days_waited":0},{"name":"Pip","user_id":null,"level":"easy","late":false,"left":0,"timeouts":0,"rating":null,"stage_result":null,"has_moved":false,"username":"","holiday":null,"days_waited":0},{"name":"Dave","user_id":4,"level":null,"late":true,"left":0,"timeouts":0,"rating":null,"stage_result":null,"has_moved":false,"username":"","holiday":null,"days_waited":0}],"opened_at":1798885852.361111,"id":8,"status":"playing","ending":null,"tournament_id":null,"daily":false,"hints_allowed":true,"hinted":false,"sealed_until":0.0,"dealt_at":1798885852.367642,"moved_at":0.0,"ended_at":0.0,"checkpoint":{"rules":{"hand_size":5,"two_player_hand_size":5,"target":300,"rounds":null,"draw_until_fit":true,"draw_by_choice":false,"reshuffle":false,"action_cards":"none","chaining":"none","doubled":false,"eight_value":50,"ace_value":1,"face_value":10},"seed":"7b33beeff0a423079983dbd273962e53","target":300,"totals":[0,0,0,0],"dealer":0,"round_number":1,"step":0,"left_in_hand":[0,0,0,0]},"log":["3S","draw","7S","join"],"authors":"aaa","seen_round":0,"recaps":[],"votes":[["end",0]],"guests":{"invitation_only":false,"invited":[],"barred":[],"arrivals":["e8f4f967","fb389ea7","1df7ec67"],"requests":[]},"gave_way":false,"rematch_id":null,"clock":{"alarm":"computer","alarm_at":1798885853.867601,"turn":[1,2],"waiting_on":null,"deadline":null,"stopped_at":null,"notice_at":null,"told":false},"downtime":0.0}','{"owed":{"0":"repost"},"pending":{"0":{"kind":"edit","number":1,"due_at":1798885882.365524,"owner":"badd8536","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null},"1":{"kind":"deal","number":2,"due_at":1798885882.367601,"owner":"badd8536","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null},"2":{"kind":"deal","number":3,"due_at":1798885882.367601,"owner":"badd8536","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null},"3":{"kind":"deal","number":4,"due_at":1798885882.367601,"owner":"badd8536","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null},"4":{"kind":"news","number":5,"due_at":1798885882.373797,"owner":"badd8536","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":{"kind":"admitted","about":4,"name":"Dave","mentions":[]}}},"news":[[1,{"kind":"left","about":2,"name":"Bob","mentions":[]}],[3,{"kind":"left","about":2,"name":"Bob","mentions":[]}],[3,{"kind":"end_proposed","about":1,"name":"Alice","mentions":[]}]],"last_number":5,"mentions":[],"summaries":[],"dealer_seat":null,"watched":true,"held_until":null,"table_id":null,"old_table_id":null,"lasting_hand":null,"posted_at":0.0,"table_after":1798885854.365524,"blocked_since":null,"missing_permissions":[]}',0,0);
INSERT INTO "games" VALUES(9,100,1008,'paused',3,1.79888588237956190109e+09,2,'{"place":{"guild_id":100,"channel_id":1008,"guild_name":"Card Club","channel_name":"paused","language":"en","owner_id":null,"parent_id":null,"own_thread":false},"setup":{"rule_set":"classic","pace":"daily","house":{"target":300,"hand_size":null,"draw_until_fit":null,"draw_by_choice":null,"reshuffle":null,"action_cards":null,"chaining":null,"eight_value":null,"ace_value":null,"face_value":null,"rounds":null},"auto_play":"forced"},"seats":[{"name":"Alice","user_id":1,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"stage_result":null,"has_moved":false,"username":"","holiday":null,"days_waited":0},{"name":"Bob","user_id":2,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"stage_result":null,"has_moved":false,"username":"","holiday":null,"days_waited":0},{"name":"Carol","user_id":3,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"stage_result":null,"has_moved":false,"username":"","holiday":null,"days_waited":0},{"name":"Pip","user_id":null,"level":"easy","late":false,"left":0,"timeouts":0,"rating":null,"stage_result":null,"has_moved":false,"username":"","holiday":null,"days_waited":0}],"opened_at":1798885852.377538,"id":9,"status":"paused","ending":null,"tournament_id":null,"daily":false,"hints_allowed":true,"hinted":false,"sealed_until":0.0,"dealt_at":1798885852.38088,"moved_at":0.0,"ended_at":0.0,"checkpoint":{"rules":{"hand_size":5,"two_player_hand_size":5,"target":300,"rounds":null,"draw_until_fit":true,"draw_by_choice":false,"reshuffle":false,"action_cards":"none","chaining":"none","doubled":false,"eight_value":50,"ace_value":1,"face_value":10},"seed":"02856ff39ac02b2b2a59abcf546c3d7b","target":300,"totals":[0,0,0,0],"dealer":1,"round_number":1,"step":0,"left_in_hand":[0,0,0,0]},"log":["6S"],"authors":"a","seen_round":0,"recaps":[],"votes":[],"guests":{"invitation_only":false,"invited":[],"barred":[],"arrivals":["cb22bca8","570314a5"],"requests":[]},"gave_way":false,"rematch_id":null,"clock":{"alarm":"unpause","alarm_at":1800095452.382198,"turn":null,"waiting_on":null,"deadline":null,"stopped_at":null,"notice_at":null,"told":false},"downtime":0.0}','{"owed":{"0":"repost"},"pending":{"0":{"kind":"edit","number":1,"due_at":1798885882.379562,"owner":"badd8536","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null},"1":{"kind":"deal","number":2,"due_at":1798885882.380842,"owner":"badd8536","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null},"2":{"kind":"deal","number":3,"due_at":1798885882.380842,"owner":"badd8536","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null},"3":{"kind":"deal","number":4,"due_at":1798885882.380842,"owner":"badd8536","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null}},"news":[],"last_number":4,"mentions":[],"summaries":[],"dealer_seat":null,"watched":true,"held_until":null,"table_id":null,"old_table_id":null,"lasting_hand":null,"posted_at":0.0,"table_after":1798885854.379562,"blocked_since":null,"missing_permissions":[]}',0,0);
INSERT INTO "games" VALUES(10,100,1009,'asleep',3,1.79888588238501906395e+09,2,'{"place":{"guild_id":100,"channel_id":1009,"guild_name":"Card Club","channel_name":"asleep","language":"en","owner_id":null,"parent_id":null,"own_thread":false},"setup":{"rule_set":"classic","pace":"daily","house":{"target":300,"hand_size":null,"draw_until_fit":null,"draw_by_choice":null,"reshuffle":null,"action_cards":null,"chaining":null,"eight_value":null,"ace_value":null,"face_value":null,"rounds":null},"auto_play":"forced"},"seats":[{"name":"Alice","user_id":1,"level":null,"late":false,"left":0,"timeouts":2,"rating":null,"stage_result":null,"has_moved":false,"username":"","holiday":null,"days_waited":0},{"name":"Bob","user_id":2,"level":null,"late":false,"left":0,"timeouts":2,"rating":null,"stage_result":null,"has_moved":false,"username":"","holiday":null,"days_waited":0},{"name":"Carol","user_id":3,"level":null,"late":false,"left":0,"timeouts":2,"rating":null,"stage_result":null,"has_moved":false,"username":"","holiday":null,"days_waited":0},{"name":"Pip","user_id":null,"level":"easy","late":false,"left":0,"timeouts":0,"rating":null,"stage_result":null,"has_moved":false,"username":"","holiday":null,"days_waited":0}],"opened_at":1798885852.383267,"id":10,"status":"asleep","ending":null,"tournament_id":null,"daily":false,"hints_allowed":true,"hinted":false,"sealed_until":0.0,"dealt_at":1798885852.386113,"moved_at":0.0,"ended_at":0.0,"checkpoint":{"rules":{"hand_size":5,"two_player_hand_size":5,"target":300,"rounds":null,"draw_until_fit":true,"draw_by_choice":false,"reshuffle":false,"action_cards":"none","chaining":"none","doubled":false,"eight_value":50,"ace_value":1,"face_value":10},"seed":"104966ad65c77f167177b7a41b4647a6","target":300,"totals":[0,0,0,0],"dealer":2,"round_number":1,"step":0,"left_in_hand":[0,0,0,0]},"log":[],"authors":"","seen_round":0,"recaps":[],"votes":[],"guests":{"invitation_only":false,"invited":[],"barred":[],"arrivals":["3a2518ac","2f79f9c6"],"requests":[]},"gave_way":false,"rematch_id":null,"clock":{"alarm":"abandon","alarm_at":1801477852.387183,"turn":null,"waiting_on":null,"deadline":null,"stopped_at":null,"notice_at":null,"told":false},"downtime":0.0}','{"owed":{"0":"repost"},"pending":{"0":{"kind":"edit","number":1,"due_at":1798885882.385019,"owner":"badd8536","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null},"1":{"kind":"deal","number":2,"due_at":1798885882.386081,"owner":"badd8536","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null},"2":{"kind":"deal","number":3,"due_at":1798885882.386081,"owner":"badd8536","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null},"3":{"kind":"deal","number":4,"due_at":1798885882.386081,"owner":"badd8536","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null}},"news":[],"last_number":4,"mentions":[],"summaries":[],"dealer_seat":null,"watched":true,"held_until":null,"table_id":null,"old_table_id":null,"lasting_hand":null,"posted_at":0.0,"table_after":1798885854.385019,"blocked_since":null,"missing_permissions":[]}',0,0);
INSERT INTO "games" VALUES(11,100,NULL,'finished',3,1.79888588238971495628e+09,2,'{"place":{"guild_id":100,"channel_id":1010,"guild_name":"Card Club","channel_name":"finished","language":"en","owner_id":null,"parent_id":null,"own_thread":false},"setup":{"rule_set":"classic","pace":"daily","house":{"target":300,"hand_size":null,"draw_until_fit":null,"draw_by_choice":null,"reshuffle":null,"action_cards":null,"chaining":null,"eight_value":null,"ace_value":null,"face_value":null,"rounds":null},"auto_play":"forced"},"seats":[{"name":"Alice","user_id":1,"level":null,"late":false,"left":0,"timeouts":0,"rating":[1000,1065],"stage_result":null,"has_moved":true,"username":"","holiday":null,"days_waited":0},{"name":"Bob","user_id":2,"level":null,"late":false,"left":0,"timeouts":0,"rating":[1000,1031],"stage_result":null,"has_moved":true,"username":"","holiday":null,"days_waited":0},{"name":"Carol","user_id":3,"level":null,"late":false,"left":0,"timeouts":0,"rating":[1000,945],"stage_result":null,"has_moved":true,"username":"","holiday":null,"days_waited":0},{"name":"Pip","user_id":null,"level":"easy","late":false,"left":0,"timeouts":0,"rating":null,"stage_result":null,"has_moved":true,"username":"","holiday":null,"days_waited":0}],"opened_at":1798885852.388117,"id":11,"status":"finished","ending":"target","tournament_id":null,"daily":false,"hints_allowed":true,"hinted":false,"sealed_until":0.0,"dealt_at":1798885852.390792,"moved_at":1798885852.422155,"ended_at":1798885852.422155,"checkpoint":{"rules":{"hand_size":5,"two_player_hand_size":5,"target":300,"rounds":null,"draw_until_fit":true,"draw_by_choice":false,"reshuffle":false,"action_cards":"none","chaining":"none","doubled":false,"eight_value":50,"ace_value":1,"face_value":10},"seed":"44a4cdf4894ee888490ef7f0ea328d6d","target":300,"totals":[240,290,246,278],"dealer":1,"round_number":15,"step":503,"left_in_hand":[254,340,233,227]},"log":["7D","10D","10S","JS","QS","6S","5S","5H","draw","3H","KH","2H","draw","9H","draw","8S=D","8H=H","AH","draw","AS","AD","draw","8D=H","draw","JH","JD","KD","draw","5D","9D"],"authors":"ppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppp","seen_round":0,"recaps":[{"number":13,"hands":["6S 3H 6C","","2S JS QS 6H 10H 3C 9C","2H QH 4C AD 2D 4D 6D"],"values":[15,0,50,29],"winners":[1],"points":[0,94,0,0],"totals":[240,290,246,210],"played_for":[],"last_moves":"466 3 draw drew:3:6\n467 3 10S\n468 0 4S\n469 1 8H=D\n470 2 draw drew:2:6\n471 2 10D\n472 3 KD\n473 0 draw drew:0:3\n474 0 3D\n475 1 8C=C\n476 2 QC\n477 3 JC\n478 0 7C\n479 1 10C","idle":[]},{"number":14,"hands":["5S AH 4D KD","3S 2C JD","JS 4C JC 9D",""],"values":[20,15,33,0],"winners":[3],"points":[0,0,0,68],"totals":[240,290,246,278],"played_for":[],"last_moves":"489 0 7C\n490 1 10C\n491 2 10H\n492 3 6H\n493 0 KH\n494 1 draw drew:1:2\n495 1 7H\n496 2 draw drew:2:4\n497 2 8C=C\n498 3 6C\n499 0 6S\n500 1 4S\n501 2 10S\n502 3 7S","idle":[]},{"number":15,"hands":["","9S KS 4C 6C 9C JC 3D 4D 6D","4S AC 2C 10C KC 2D QD","4H 7H"],"values":[0,61,39,11],"winners":[0],"points":[111,0,0,0],"totals":[351,290,246,278],"played_for":[],"last_moves":"519 3 8H=H\n520 0 AH\n521 1 draw drew:1:5\n522 1 AS\n523 2 AD\n524 3 draw drew:3:2\n525 3 8D=H\n526 0 draw drew:0:1\n527 0 JH\n528 1 JD\n529 2 KD\n530 3 draw drew:3:1\n531 3 5D\n532 0 9D","idle":[]}],"votes":[],"guests":{"invitation_only":false,"invited":[],"barred":[],"arrivals":[],"requests":[]},"gave_way":false,"rematch_id":null,"clock":{"alarm":null,"alarm_at":0.0,"turn":null,"waiting_on":null,"deadline":null,"stopped_at":null,"notice_at":null,"told":false},"downtime":0.0}','{"owed":{"1":"end","2":"end","3":"end","0":"edit"},"pending":{"0":{"kind":"edit","number":1,"due_at":1798885882.389715,"owner":"badd8536","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null},"1":{"kind":"deal","number":2,"due_at":1798885882.39076,"owner":"badd8536","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null},"2":{"kind":"deal","number":3,"due_at":1798885882.39076,"owner":"badd8536","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null},"3":{"kind":"deal","number":4,"due_at":1798885882.39076,"owner":"badd8536","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null}},"news":[],"last_number":4,"mentions":[],"summaries":[{"number":1,"hands":["","AS 2S 3S 4S 5S 7S 9S 10S AC 4C 7C 9C AD 3D 5D 6D 7D 9D 10D JD QD","AH","10H"],"values":[0,123,1,10],"winners":[0],"points":[134,0,0,0],"totals":[134,0,0,0],"played_for":[],"last_moves":"34 3 QS\n35 0 pass\n36 1 JS\n37 2 pass\n38 3 pass\n39 0 pass\n40 1 KS\n41 2 pass\n42 3 pass\n43 0 pass\n44 1 KD\n45 2 pass\n46 3 pass\n47 0 4D","idle":[]},{"number":2,"hands":["3S 2C 7D","","2H 5H","7H"],"values":[12,0,7,7],"winners":[1],"points":[0,26,0,0],"totals":[134,26,0,0],"played_for":[],"last_moves":"97 0 10D\n98 1 3D\n99 2 2D\n100 3 pass\n101 0 5D\n102 1 AD\n103 2 AC\n104 3 pass\n105 0 5C\n106 1 6C\n107 2 KC\n108 3 pass\n109 0 3C\n110 1 7C","idle":[]},{"number":3,"hands":["AS 9S KS 5C 9C AD 6D","QC 3D 10D KD","","6S 7H AC 2C 3C JC"],"values":[41,33,0,29],"winners":[2],"points":[0,0,103,0],"totals":[134,26,103,0],"played_for":[],"last_moves":"119 1 draw drew:1:1\n120 1 QS\n121 2 QD\n122 3 draw drew:3:2\n123 3 2D\n124 0 2S\n125 1 draw drew:1:2\n126 1 10S\n127 2 8S=D\n128 3 draw drew:3:3\n129 3 4D\n130 0 4S\n131 1 4C\n132 2 8C","idle":[]},{"number":4,"hands":["2S 7S 4C 5C KC 3D 7D QD","","5H","5S 9S 2C 9C 2D 9D KD"],"values":[48,0,5,46],"winners":[1],"points":[0,99,0,0],"totals":[134,125,103,0],"played_for":[],"last_moves":"142 2 AH\n143 3 AS\n144 0 QS\n145 1 KS\n146 2 8C=H\n147 3 draw drew:3:2\n148 3 8S=H\n149 0 draw drew:0:3\n150 0 9H\n151 1 8D=C\n152 2 3C\n153 3 JC\n154 0 QC\n155 1 7C","idle":[]},{"number":5,"hands":["6H 6C 10C","QC","6S KC",""],"values":[22,10,16,0],"winners":[3],"points":[0,0,0,48],"totals":[134,125,103,48],"played_for":[],"last_moves":"166 1 10H\n167 2 8H=S\n168 3 5S\n169 0 draw drew:0:2\n170 0 5D\n171 1 draw drew:1:1\n172 1 7D\n173 2 AD\n174 3 9D\n175 0 3D\n176 1 3H\n177 2 draw drew:2:2\n178 2 9H\n179 3 4H","idle":[]},{"number":6,"hands":["","QS 2H 6H 7H QD KD","AS 4S 7S JS KS 2C QC AD","2S 4C 10C"],"values":[0,45,45,16],"winners":[0],"points":[106,0,0,0],"totals":[240,125,103,48],"played_for":[],"last_moves":"191 3 10S\n192 0 10H\n193 1 QH\n194 2 draw drew:2:6\n195 2 KH\n196 3 draw drew:3:3\n197 3 JH\n198 0 JC\n199 1 draw drew:1:5\n200 1 8S=H\n201 2 draw drew:2:2\n202 2 9H\n203 3 9C\n204 0 KC","idle":[]},{"number":7,"hands":["AS JS","","3C","2S 4S"],"values":[11,0,3,6],"winners":[1],"points":[0,20,0,0],"totals":[240,145,103,48],"played_for":[],"last_moves":"255 0 pass\n256 1 AH\n257 2 3H\n258 3 4H\n259 0 pass\n260 1 pass\n261 2 2H\n262 3 KH\n263 0 KS\n264 1 KD\n265 2 pass\n266 3 pass\n267 0 pass\n268 1 5D","idle":[]},{"number":8,"hands":["KS 2H 7H 5C","3D 6D QD","KH",""],"values":[24,19,10,0],"winners":[3],"points":[0,0,0,53],"totals":[240,145,103,101],"played_for":[],"last_moves":"314 3 QH\n315 0 9H\n316 1 3H\n317 2 3C\n318 3 draw drew:3:1\n319 3 QC\n320 0 KC\n321 1 10C\n322 2 JC\n323 3 pass\n324 0 7C\n325 1 AC\n326 2 pass\n327 3 AH","idle":[]},{"number":9,"hands":["AS AC 5C JC","","2S 4S 5S QS 10C AD","2C"],"values":[17,0,32,2],"winners":[1],"points":[0,51,0,0],"totals":[240,196,103,101],"played_for":[],"last_moves":"335 2 AH\n336 3 4H\n337 0 draw drew:0:2\n338 0 QH\n339 1 JH\n340 2 JD\n341 3 8D=H\n342 0 draw drew:0:2\n343 0 6H\n344 1 7H\n345 2 7D\n346 3 7S\n347 0 6S\n348 1 KS","idle":[]},{"number":10,"hands":["7S JS 2H 6H","AS 2S 4S 2C 3C","","5S 6S 4C 5C 6D QD"],"values":[25,12,0,36],"winners":[2],"points":[0,0,73,0],"totals":[240,196,176,101],"played_for":[],"last_moves":"357 3 KC\n358 0 draw drew:0:3\n359 0 10C\n360 1 6C\n361 2 9C\n362 3 JC\n363 0 JD\n364 1 JH\n365 2 3H\n366 3 draw drew:3:5\n367 3 QH\n368 0 10H\n369 1 5H\n370 2 AH","idle":[]},{"number":11,"hands":["7S","AH 7H 9H","","5S 6S KS 10H AD 4D 10D"],"values":[7,17,0,46],"winners":[2],"points":[0,0,70,0],"totals":[240,196,246,101],"played_for":[],"last_moves":"402 1 6H\n403 2 draw drew:2:2\n404 2 8H=C\n405 3 draw drew:3:5\n406 3 AC\n407 0 2C\n408 1 draw drew:1:1\n409 1 2S\n410 2 AS\n411 3 JS\n412 0 10S\n413 1 draw drew:1:1\n414 1 9S\n415 2 9D","idle":[]},{"number":12,"hands":["7S 4H AD","2S 5S 9S 10S KS AH 2H 7H JH 10C","10H 2C 4C 5C KC",""],"values":[12,66,31,0],"winners":[3],"points":[0,0,0,109],"totals":[240,196,246,210],"played_for":[],"last_moves":"445 1 draw drew:1:4\n446 1 9D\n447 2 draw drew:2:3\n448 2 9H\n449 3 KH\n450 0 5H\n451 1 QH\n452 2 6H\n453 3 draw drew:3:1\n454 3 6S\n455 0 JS\n456 1 QS\n457 2 AS\n458 3 AC","idle":[]},{"number":13,"hands":["6S 3H 6C","","2S JS QS 6H 10H 3C 9C","2H QH 4C AD 2D 4D 6D"],"values":[15,0,50,29],"winners":[1],"points":[0,94,0,0],"totals":[240,290,246,210],"played_for":[],"last_moves":"466 3 draw drew:3:6\n467 3 10S\n468 0 4S\n469 1 8H=D\n470 2 draw drew:2:6\n471 2 10D\n472 3 KD\n473 0 draw drew:0:3\n474 0 3D\n475 1 8C=C\n476 2 QC\n477 3 JC\n478 0 7C\n479 1 10C","idle":[]},{"number":14,"hands":["5S AH 4D KD","3S 2C JD","JS 4C JC 9D",""],"values":[20,15,33,0],"winners":[3],"points":[0,0,0,68],"totals":[240,290,246,278],"played_for":[],"last_moves":"489 0 7C\n490 1 10C\n491 2 10H\n492 3 6H\n493 0 KH\n494 1 draw drew:1:2\n495 1 7H\n496 2 draw drew:2:4\n497 2 8C=C\n498 3 6C\n499 0 6S\n500 1 4S\n501 2 10S\n502 3 7S","idle":[]},{"number":15,"hands":["","9S KS 4C 6C 9C JC 3D 4D 6D","4S AC 2C 10C KC 2D QD","4H 7H"],"values":[0,61,39,11],"winners":[0],"points":[111,0,0,0],"totals":[351,290,246,278],"played_for":[],"last_moves":"519 3 8H=H\n520 0 AH\n521 1 draw drew:1:5\n522 1 AS\n523 2 AD\n524 3 draw drew:3:2\n525 3 8D=H\n526 0 draw drew:0:1\n527 0 JH\n528 1 JD\n529 2 KD\n530 3 draw drew:3:1\n531 3 5D\n532 0 9D","idle":[]}],"dealer_seat":null,"watched":true,"held_until":null,"table_id":null,"old_table_id":null,"lasting_hand":null,"posted_at":0.0,"table_after":1798885854.389715,"blocked_since":null,"missing_permissions":[]}',0,0);
INSERT INTO "games" VALUES(12,100,NULL,'closed',3,1.79888588244547510147e+09,2,'{"place":{"guild_id":100,"channel_id":1011,"guild_name":"Card Club","channel_name":"closed","language":"en","owner_id":null,"parent_id":null,"own_thread":false},"setup":{"rule_set":"classic","pace":"daily","house":{"target":300,"hand_size":null,"draw_until_fit":null,"draw_by_choice":null,"reshuffle":null,"action_cards":null,"chaining":null,"eight_value":null,"ace_value":null,"face_value":null,"rounds":null},"auto_play":"forced"},"seats":[{"name":"Alice","user_id":1,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"stage_result":null,"has_moved":false,"username":"","holiday":null,"days_waited":0},{"name":"Bob","user_id":2,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"stage_result":null,"has_moved":false,"username":"","holiday":null,"days_waited":0},{"name":"Carol","user_id":3,"level":null,"late":false,"left":0,"timeouts":0,"rating":null,"stage_result":null,"has_moved":false,"username":"","holiday":null,"days_waited":0},{"name":"Pip","user_id":null,"level":"easy","late":false,"left":0,"timeouts":0,"rating":null,"stage_result":null,"has_moved":false,"username":"","holiday":null,"days_waited":0}],"opened_at":1798885852.443541,"id":12,"status":"closed","ending":"moderator","tournament_id":null,"daily":false,"hints_allowed":true,"hinted":false,"sealed_until":0.0,"dealt_at":1798885852.446778,"moved_at":0.0,"ended_at":1798885852.448398,"checkpoint":{"rules":{"hand_size":5,"two_player_hand_size":5,"target":300,"rounds":null,"draw_until_fit":true,"draw_by_choice":false,"reshuffle":false,"action_cards":"none","chaining":"none","doubled":false,"eight_value":50,"ace_value":1,"face_value":10},"seed":"444a6b832de6023f356677af6b9c9395","target":300,"totals":[0,0,0,0],"dealer":3,"round_number":1,"step":0,"left_in_hand":[0,0,0,0]},"log":[],"authors":"","seen_round":0,"recaps":[],"votes":[],"guests":{"invitation_only":false,"invited":[],"barred":[],"arrivals":[],"requests":[]},"gave_way":false,"rematch_id":null,"clock":{"alarm":null,"alarm_at":0.0,"turn":null,"waiting_on":null,"deadline":null,"stopped_at":null,"notice_at":null,"told":false},"downtime":0.0}','{"owed":{"1":"end","2":"end","3":"end","0":"edit"},"pending":{"0":{"kind":"edit","number":1,"due_at":1798885882.445475,"owner":"badd8536","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null},"1":{"kind":"deal","number":2,"due_at":1798885882.446735,"owner":"badd8536","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null},"2":{"kind":"deal","number":3,"due_at":1798885882.446735,"owner":"badd8536","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null},"3":{"kind":"deal","number":4,"due_at":1798885882.446735,"owner":"badd8536","failures":0,"repeated":false,"mentions":[],"summaries_through":0,"news":null}},"news":[],"last_number":4,"mentions":[],"summaries":[],"dealer_seat":null,"watched":true,"held_until":null,"table_id":null,"old_table_id":null,"lasting_hand":null,"posted_at":0.0,"table_after":1798885854.445475,"blocked_since":null,"missing_permissions":[]}',0,0);
CREATE TABLE "installation" (
	id INTEGER NOT NULL, 
	commands_digest TEXT, 
	PRIMARY KEY (id)
);
INSERT INTO "installation" VALUES(1,NULL);
CREATE TABLE jobs (
	kind TEXT NOT NULL, 
	"key" BIGINT NOT NULL, 
	due_at DOUBLE NOT NULL, 
	running BOOLEAN DEFAULT 0 NOT NULL, 
	asked_at DOUBLE, 
	PRIMARY KEY (kind, "key")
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
	dm_explained BOOLEAN NOT NULL, quiet_offered BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "people" VALUES(1,1,1,1,0,1,1320,420,'Asia/Tokyo','de','',NULL,NULL,0,0);
CREATE TABLE players (
	user_id BIGINT NOT NULL, 
	guild_id BIGINT NOT NULL, 
	name TEXT NOT NULL, 
	played_at DOUBLE NOT NULL, username TEXT DEFAULT '' NOT NULL, 
	PRIMARY KEY (user_id, guild_id)
)
 WITHOUT ROWID

;
INSERT INTO "players" VALUES(1,100,'Alice',1.79888585242215490341e+09,'');
INSERT INTO "players" VALUES(2,100,'Bob',1.79888585242215490341e+09,'');
INSERT INTO "players" VALUES(3,100,'Carol',1.79888585242215490341e+09,'');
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
INSERT INTO "results" VALUES(1,100,'people',11,1.79888585242215490341e+09,'classic',1,351,134,1065,NULL);
INSERT INTO "results" VALUES(2,100,'people',11,1.79888585242215490341e+09,'classic',2,290,99,1031,NULL);
INSERT INTO "results" VALUES(3,100,'people',11,1.79888585242215490341e+09,'classic',4,246,103,945,NULL);
CREATE TABLE rounds (
	game_id INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	log TEXT NOT NULL, 
	totals TEXT NOT NULL, 
	PRIMARY KEY (game_id, number), 
	FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "rounds" VALUES(3,1,'2H 5H draw 7H JH draw 8S=S QS JS JC QC draw 8C=H draw AH QH draw 10H draw 4H 4C 8D=H draw 6H 6S 2S draw 8H=H draw pass pass pass KH KC KS 9S 9H','192 0 0 0');
INSERT INTO "rounds" VALUES(11,1,'QC JC JH KH QH draw 7H 9H 6H 3H 3C 8C=H 5H draw 4H draw 8S=C draw 5C 8H=H draw 8D=H draw 2H 2D draw pass 2C KC pass pass 6C 6S pass QS pass JS pass pass pass KS pass pass pass KD pass pass 4D','134 0 0 0');
INSERT INTO "rounds" VALUES(11,2,'9S JS 8C=H draw 8H=S 7S draw 10S draw 5S QS 6S draw AS draw 8S=H draw 3H draw AH 10H 6H draw QH draw 8D=S draw pass pass 4S KS KH 4H pass pass JH 9H pass 9D JD 6D QD KD 4D 4C QC 9C JC 10C 10D 3D 2D pass 5D AD AC pass 5C 6C KC pass 3C 7C','134 26 0 0');
INSERT INTO "rounds" VALUES(11,3,'QH 10H 9H 5H 4H JH draw 8D=S draw QS QD draw 2D 2S draw 10S 8S=D draw 4D 4S 4C 8C','134 26 103 0');
INSERT INTO "rounds" VALUES(11,4,'2H 4H 7H 3H draw JH draw JD AD AH AS QS KS 8C=H draw 8S=H draw 9H 8D=C 3C JC QC 7C','134 125 103 0');
INSERT INTO "rounds" VALUES(11,5,'KD KH KS JS draw 7S 8D=H 7H JH AH 10H 8H=S 5S draw 5D draw 7D AD 9D 3D 3H draw 9H 4H','134 125 103 48');
INSERT INTO "rounds" VALUES(11,6,'JD 5D 3D 8D=C draw 6C 3C 3S 6S 6D 8H=S 10S 10H QH draw KH draw JH JC draw 8S=H draw 9H 9C KC','240 125 103 48');
INSERT INTO "rounds" VALUES(11,7,'6C 9C JC AC 5C draw 2C QC draw 8S=D 8H=C draw 10C 7C 7D 8D=C draw 8C=C 4C 4D draw 2D QD draw AD 10D draw 9D draw 6D 6S 5S 7S QS 10S draw 10H 7H QH JH JD draw 3D 3S 9S draw 9H 5H 6H draw pass AH 3H 4H pass pass 2H KH KS KD pass pass pass 5D','240 145 103 48');
INSERT INTO "rounds" VALUES(11,8,'draw 3S 7S JS 4S draw 8C=D draw 9D 5D KD JD JH 6H draw 6C 2C 9C 8D=D 7D 10D 10H draw 5H draw 5S draw 6S 2S draw 10S draw 8S=C draw 4C 4H 4D draw 2D AD draw 8H=S draw AS QS QH 9H 3H 3C draw QC KC 10C JC pass 7C AC pass AH','240 145 103 101');
INSERT INTO "rounds" VALUES(11,9,'6C KC KD 9D 10D 8C=H draw AH 4H draw QH JH JD 8D=H draw 6H 7H 7D 7S 6S KS','240 196 103 101');
INSERT INTO "rounds" VALUES(11,10,'draw 4D 3D KD 7D draw 7C QC KC draw 10C 6C 9C JC JD JH 3H draw QH 10H 5H AH','240 196 176 101');
INSERT INTO "rounds" VALUES(11,11,'QC 3C 10C 6C 7C draw 9C JC draw KC 8C=C draw 8D=C 5C draw 5D 2D JD QD draw 8S=H draw 4H 5H draw JH KH draw 3H 3D 6D 6H draw 8H=C draw AC 2C draw 2S AS JS 10S draw 9S 9D','240 196 246 101');
INSERT INTO "rounds" VALUES(11,12,'QD JD 8C=H 3H 3C 9C 6C 6D 2D 5D draw 10D 8H=C JC draw 8D=D draw 3D 3S draw 4S 4D draw 7D draw 7C QC draw 8S=D draw 9D draw 9H KH 5H QH 6H draw 6S JS QS AS AC','240 196 246 210');
INSERT INTO "rounds" VALUES(11,13,'QD 9D 9S 5S 5C 5D 8S=S draw 10S 4S 8H=D draw 10D KD draw 3D 8C=C QC JC 7C 10C','240 290 246 210');
INSERT INTO "rounds" VALUES(11,14,'QS QH JH 3H draw 8S=C 3C QC draw 7C 10C 10H 6H KH draw 7H draw 8C=C 6C 6S 4S 10S 7S','240 290 246 278');
INSERT INTO "rounds" VALUES(11,15,'7D 10D 10S JS QS 6S 5S 5H draw 3H KH 2H draw 9H draw 8S=D 8H=H AH draw AS AD draw 8D=H draw JH JD KD draw 5D 9D','351 290 246 278');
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
	playing BOOLEAN NOT NULL, 
	PRIMARY KEY (game_id, seat), 
	FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "seats" VALUES(1,0,1,0,1);
INSERT INTO "seats" VALUES(1,1,2,0,1);
INSERT INTO "seats" VALUES(1,2,3,0,1);
INSERT INTO "seats" VALUES(1,3,NULL,0,0);
INSERT INTO "seats" VALUES(2,0,1,0,1);
INSERT INTO "seats" VALUES(2,1,2,0,1);
INSERT INTO "seats" VALUES(2,2,3,0,1);
INSERT INTO "seats" VALUES(2,3,NULL,0,0);
INSERT INTO "seats" VALUES(3,0,1,192,1);
INSERT INTO "seats" VALUES(3,1,2,0,1);
INSERT INTO "seats" VALUES(3,2,3,0,1);
INSERT INTO "seats" VALUES(3,3,NULL,0,0);
INSERT INTO "seats" VALUES(4,0,1,0,1);
INSERT INTO "seats" VALUES(4,1,2,0,1);
INSERT INTO "seats" VALUES(4,2,3,0,1);
INSERT INTO "seats" VALUES(4,3,NULL,0,0);
INSERT INTO "seats" VALUES(5,0,1,0,1);
INSERT INTO "seats" VALUES(5,1,2,0,1);
INSERT INTO "seats" VALUES(5,2,3,0,1);
INSERT INTO "seats" VALUES(5,3,NULL,0,0);
INSERT INTO "seats" VALUES(6,0,1,0,1);
INSERT INTO "seats" VALUES(6,1,2,0,1);
INSERT INTO "seats" VALUES(6,2,3,0,1);
INSERT INTO "seats" VALUES(6,3,NULL,0,0);
INSERT INTO "seats" VALUES(7,0,1,0,1);
INSERT INTO "seats" VALUES(7,1,2,0,1);
INSERT INTO "seats" VALUES(7,2,3,0,1);
INSERT INTO "seats" VALUES(7,3,NULL,0,0);
INSERT INTO "seats" VALUES(8,0,1,0,1);
INSERT INTO "seats" VALUES(8,1,2,0,0);
INSERT INTO "seats" VALUES(8,2,3,0,1);
INSERT INTO "seats" VALUES(8,3,NULL,0,0);
INSERT INTO "seats" VALUES(8,4,4,0,1);
INSERT INTO "seats" VALUES(9,0,1,0,1);
INSERT INTO "seats" VALUES(9,1,2,0,1);
INSERT INTO "seats" VALUES(9,2,3,0,1);
INSERT INTO "seats" VALUES(9,3,NULL,0,0);
INSERT INTO "seats" VALUES(10,0,1,0,1);
INSERT INTO "seats" VALUES(10,1,2,0,1);
INSERT INTO "seats" VALUES(10,2,3,0,1);
INSERT INTO "seats" VALUES(10,3,NULL,0,0);
INSERT INTO "seats" VALUES(11,0,1,351,0);
INSERT INTO "seats" VALUES(11,1,2,290,0);
INSERT INTO "seats" VALUES(11,2,3,246,0);
INSERT INTO "seats" VALUES(11,3,NULL,278,0);
INSERT INTO "seats" VALUES(12,0,1,0,0);
INSERT INTO "seats" VALUES(12,1,2,0,0);
INSERT INTO "seats" VALUES(12,2,3,0,0);
INSERT INTO "seats" VALUES(12,3,NULL,0,0);
CREATE TABLE servers (
	id BIGINT NOT NULL, 
	setup TEXT, 
	language TEXT, 
	removed_at DOUBLE, threads BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "servers" VALUES(100,'{"rule_set":"party","pace":"live","house":{"target":null,"hand_size":6,"draw_until_fit":null,"draw_by_choice":null,"reshuffle":null,"action_cards":null,"chaining":null,"eight_value":null,"ace_value":null,"face_value":null,"rounds":null},"auto_play":"forced"}','fr',NULL,0);
CREATE TABLE shards (
	id INTEGER NOT NULL, 
	up BOOLEAN NOT NULL, 
	alive_at DOUBLE, 
	downtime DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "shards" VALUES(0,0,NULL,0.0);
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
INSERT INTO "tallies" VALUES(1,0,'people','any','all',0,1,1,351,NULL,NULL,NULL,NULL);
INSERT INTO "tallies" VALUES(1,0,'people','any','month',24325,1,1,351,NULL,NULL,NULL,NULL);
INSERT INTO "tallies" VALUES(1,0,'people','any','week',2974,1,1,351,NULL,NULL,NULL,NULL);
INSERT INTO "tallies" VALUES(1,0,'people','classic','all',0,1,1,351,NULL,NULL,NULL,NULL);
INSERT INTO "tallies" VALUES(1,0,'people','classic','month',24325,1,1,351,NULL,NULL,NULL,NULL);
INSERT INTO "tallies" VALUES(1,0,'people','classic','week',2974,1,1,351,NULL,NULL,NULL,NULL);
INSERT INTO "tallies" VALUES(1,100,'people','any','all',0,1,1,351,2.78690486807494259835e+01,8.20524337739799314306e+00,1065,NULL);
INSERT INTO "tallies" VALUES(1,100,'people','any','month',24325,1,1,351,2.78690486807494259835e+01,8.20524337739799314306e+00,1065,NULL);
INSERT INTO "tallies" VALUES(1,100,'people','any','season',1,1,1,351,2.78690486807494259835e+01,8.20524337739799314306e+00,1065,NULL);
INSERT INTO "tallies" VALUES(1,100,'people','any','week',2974,1,1,351,2.78690486807494259835e+01,8.20524337739799314306e+00,1065,NULL);
INSERT INTO "tallies" VALUES(1,100,'people','classic','all',0,1,1,351,2.78690486807494259835e+01,8.20524337739799314306e+00,1065,NULL);
INSERT INTO "tallies" VALUES(1,100,'people','classic','month',24325,1,1,351,2.78690486807494259835e+01,8.20524337739799314306e+00,1065,NULL);
INSERT INTO "tallies" VALUES(1,100,'people','classic','season',1,1,1,351,2.78690486807494259835e+01,8.20524337739799314306e+00,1065,NULL);
INSERT INTO "tallies" VALUES(1,100,'people','classic','week',2974,1,1,351,2.78690486807494259835e+01,8.20524337739799314306e+00,1065,NULL);
INSERT INTO "tallies" VALUES(2,100,'people','any','all',0,1,0,290,2.57172621701873573841e+01,8.05822422280237837811e+00,1031,NULL);
INSERT INTO "tallies" VALUES(2,100,'people','any','month',24325,1,0,290,2.57172621701873573841e+01,8.05822422280237837811e+00,1031,NULL);
INSERT INTO "tallies" VALUES(2,100,'people','any','season',1,1,0,290,2.57172621701873573841e+01,8.05822422280237837811e+00,1031,NULL);
INSERT INTO "tallies" VALUES(2,100,'people','any','week',2974,1,0,290,2.57172621701873573841e+01,8.05822422280237837811e+00,1031,NULL);
INSERT INTO "tallies" VALUES(2,100,'people','classic','all',0,1,0,290,2.57172621701873573841e+01,8.05822422280237837811e+00,1031,NULL);
INSERT INTO "tallies" VALUES(2,100,'people','classic','month',24325,1,0,290,2.57172621701873573841e+01,8.05822422280237837811e+00,1031,NULL);
INSERT INTO "tallies" VALUES(2,100,'people','classic','season',1,1,0,290,2.57172621701873573841e+01,8.05822422280237837811e+00,1031,NULL);
INSERT INTO "tallies" VALUES(2,100,'people','classic','week',2974,1,0,290,2.57172621701873573841e+01,8.05822422280237837811e+00,1031,NULL);
INSERT INTO "tallies" VALUES(3,100,'people','any','all',0,1,0,246,2.14136891490632166324e+01,8.05822422280237837811e+00,945,NULL);
INSERT INTO "tallies" VALUES(3,100,'people','any','month',24325,1,0,246,2.14136891490632166324e+01,8.05822422280237837811e+00,945,NULL);
INSERT INTO "tallies" VALUES(3,100,'people','any','season',1,1,0,246,2.14136891490632166324e+01,8.05822422280237837811e+00,945,NULL);
INSERT INTO "tallies" VALUES(3,100,'people','any','week',2974,1,0,246,2.14136891490632166324e+01,8.05822422280237837811e+00,945,NULL);
INSERT INTO "tallies" VALUES(3,100,'people','classic','all',0,1,0,246,2.14136891490632166324e+01,8.05822422280237837811e+00,945,NULL);
INSERT INTO "tallies" VALUES(3,100,'people','classic','month',24325,1,0,246,2.14136891490632166324e+01,8.05822422280237837811e+00,945,NULL);
INSERT INTO "tallies" VALUES(3,100,'people','classic','season',1,1,0,246,2.14136891490632166324e+01,8.05822422280237837811e+00,945,NULL);
INSERT INTO "tallies" VALUES(3,100,'people','classic','week',2974,1,0,246,2.14136891490632166324e+01,8.05822422280237837811e+00,945,NULL);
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
CREATE INDEX ix_clubs_role_chosen_by ON clubs (role_chosen_by);
CREATE INDEX ix_clubs_season_ends_at ON clubs (season_ends_at);
CREATE INDEX ix_champions_guild_id ON champions (guild_id);
CREATE INDEX ix_club_duties_guild_id ON club_duties (guild_id);
CREATE INDEX ix_jobs_due_at ON jobs (due_at);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('games',12);
COMMIT;
