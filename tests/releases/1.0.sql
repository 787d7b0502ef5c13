BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0002');
CREATE TABLE games (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	guild_id BIGINT NOT NULL, 
	open_channel_id BIGINT, 
	status TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	due_at DOUBLE, 
	format INTEGER NOT NULL, 
	state TEXT NOT NULL, 
	UNIQUE (open_channel_id)
);
INSERT INTO "games" VALUES(1,100,1000,'lobby',0,1.7988641847880589962e+09,1,'{"guild_id":100,"channel_id":1000,"guild_name":"Card Club","channel_name":"lobby","language":"en","setup":{"rule_set":"classic","pace":"daily","house":{"target":300,"hand_size":null,"draw_until_fit":null,"draw_by_choice":null,"reshuffle":null,"action_cards":null,"chaining":null,"eight_value":null,"ace_value":null,"face_value":null}},"seats":[{"name":"Alice","user_id":1,"level":null,"late":false,"left":0,"timeouts":0,"rating":null},{"name":"Bob","user_id":2,"level":null,"late":false,"left":0,"timeouts":0,"rating":null},{"name":"Carol","user_id":3,"level":null,"late":false,"left":0,"timeouts":0,"rating":null},{"name":"Pip","user_id":null,"level":"easy","late":false,"left":0,"timeouts":0,"rating":null}],"opened_at":1798864154.787901,"id":0,"status":"lobby","ending":null,"dealt_at":0.0,"ended_at":0.0,"checkpoint":null,"log":[],"stand_ins":{},"recaps":[],"votes":[],"alarm":"lapse","alarm_at":1798950554.787901,"deadline":null,"timed_turn":null,"waiting_on":null,"downtime":0.0,"revision":4,"owed":{},"mentions":[],"answer_due":0.0,"held_until":null,"errands":{"0":{"kind":"edit","revision":4,"due_at":1798864184.788059,"courier":"6def152d","failures":0,"mentions":[],"recaps_through":0}},"message_id":null,"leftover_id":null,"posted_at":0.0,"recaps_posted":0,"lacks":[]}');
INSERT INTO "games" VALUES(2,100,1001,'playing',1,1.79886418479695606232e+09,1,'{"guild_id":100,"channel_id":1001,"guild_name":"Card Club","channel_name":"just dealt","language":"en","setup":{"rule_set":"classic","pace":"daily","house":{"target":300,"hand_size":null,"draw_until_fit":null,"draw_by_choice":null,"reshuffle":null,"action_cards":null,"chaining":null,"eight_value":null,"ace_value":null,"face_value":null}},"seats":[{"name":"Alice","user_id":1,"level":null,"late":false,"left":0,"timeouts":0,"rating":null},{"name":"Bob","user_id":2,"level":null,"late":false,"left":0,"timeouts":0,"rating":null},{"name":"Carol","user_id":3,"level":null,"late":false,"left":0,"timeouts":0,"rating":null},{"name":"Pip","user_id":null,"level":"easy","late":false,"left":0,"timeouts":0,"rating":null}],"opened_at":1798864154.796814,"id":2,"status":"playing","ending":null,"dealt_at":1798864154.805574,"ended_at":0.0,"checkpoint":{"rules":{"hand_size":5,"two_player_hand_size":5,"target":300,"draw_until_fit":true,"draw_by_choice":false,"reshuffle":false,"action_cards":"none","chaining":"none","doubled":false,"eight_value":50,"ace_value":1,"face_value":10},"seed":"73c64ead59b77a7e9a22ec56b8be39be","target":300,"totals":[0,0,0,0],"dealer":3,"round_number":1,"step":0},"log":[],"stand_ins":{},"recaps":[],"votes":[],"alarm":"remind","alarm_at":1798928954.805558,"deadline":1798950554.805558,"timed_turn":[1,0],"waiting_on":1,"downtime":0.0,"revision":5,"owed":{"0":"repost"},"mentions":[],"answer_due":0.0,"held_until":null,"errands":{"0":{"kind":"edit","revision":4,"due_at":1798864184.796956,"courier":"6def152d","failures":0,"mentions":[],"recaps_through":0},"1":{"kind":"deal","revision":5,"due_at":1798864184.805558,"courier":"6def152d","failures":0,"mentions":[],"recaps_through":0},"2":{"kind":"deal","revision":5,"due_at":1798864184.805558,"courier":"6def152d","failures":0,"mentions":[],"recaps_through":0},"3":{"kind":"deal","revision":5,"due_at":1798864184.805558,"courier":"6def152d","failures":0,"mentions":[],"recaps_through":0}},"message_id":null,"leftover_id":null,"posted_at":0.0,"recaps_posted":0,"lacks":[]}');
INSERT INTO "games" VALUES(3,100,1002,'playing',2,1.79886418481227302551e+09,1,'{"guild_id":100,"channel_id":1002,"guild_name":"Card Club","channel_name":"second round","language":"en","setup":{"rule_set":"hollywood","pace":"daily","house":{"target":300,"hand_size":null,"draw_until_fit":null,"draw_by_choice":null,"reshuffle":null,"action_cards":null,"chaining":null,"eight_value":null,"ace_value":null,"face_value":null}},"seats":[{"name":"Alice","user_id":1,"level":null,"late":false,"left":0,"timeouts":0,"rating":null},{"name":"Bob","user_id":2,"level":null,"late":false,"left":0,"timeouts":0,"rating":null},{"name":"Carol","user_id":3,"level":null,"late":false,"left":0,"timeouts":0,"rating":null},{"name":"Pip","user_id":null,"level":"easy","late":false,"left":0,"timeouts":0,"rating":null}],"opened_at":1798864154.812138,"id":3,"status":"playing","ending":null,"dealt_at":1798864154.816951,"ended_at":0.0,"checkpoint":{"rules":{"hand_size":5,"two_player_hand_size":5,"target":300,"draw_until_fit":true,"draw_by_choice":false,"reshuffle":false,"action_cards":"none","chaining":"none","doubled":false,"eight_value":20,"ace_value":15,"face_value":10},"seed":"1457b6a93666fa13741e3798e56bf673","target":300,"totals":[0,0,0,30],"dealer":0,"round_number":2,"step":70},"log":["draw"],"stand_ins":{},"recaps":[{"number":1,"hands":["3C 4C","5D","AD 3D",""],"values":[7,5,18,0],"winners":[3],"points":[0,0,0,30],"totals":[0,0,0,30],"played_for":[]}],"votes":[],"alarm":"remind","alarm_at":1798928954.820793,"deadline":1798950554.820793,"timed_turn":[2,0],"waiting_on":2,"downtime":0.0,"revision":77,"owed":{"0":"repost","1":"deal","2":"deal","3":"deal"},"mentions":[],"answer_due":0.0,"held_until":null,"errands":{"0":{"kind":"edit","revision":4,"due_at":1798864184.812273,"courier":"6def152d","failures":0,"mentions":[],"recaps_through":0},"1":{"kind":"deal","revision":5,"due_at":1798864184.816933,"courier":"6def152d","failures":0,"mentions":[],"recaps_through":0},"2":{"kind":"deal","revision":5,"due_at":1798864184.816933,"courier":"6def152d","failures":0,"mentions":[],"recaps_through":0},"3":{"kind":"deal","revision":5,"due_at":1798864184.816933,"courier":"6def152d","failures":0,"mentions":[],"recaps_through":0}},"message_id":null,"leftover_id":null,"posted_at":0.0,"recaps_posted":0,"lacks":[]}');
INSERT INTO "games" VALUES(4,100,1003,'playing',2,1.79886418483713293076e+09,1,'{"guild_id":100,"channel_id":1003,"guild_name":"Card Club","channel_name":"suit owed","language":"en","setup":{"rule_set":"traditional","pace":"daily","house":{"target":300,"hand_size":null,"draw_until_fit":null,"draw_by_choice":null,"reshuffle":null,"action_cards":null,"chaining":null,"eight_value":null,"ace_value":null,"face_value":null}},"seats":[{"name":"Alice","user_id":1,"level":null,"late":false,"left":0,"timeouts":0,"rating":null},{"name":"Bob","user_id":2,"level":null,"late":false,"left":0,"timeouts":0,"rating":null},{"name":"Carol","user_id":3,"level":null,"late":false,"left":0,"timeouts":0,"rating":null},{"name":"Pip","user_id":null,"level":"easy","late":false,"left":0,"timeouts":0,"rating":null}],"opened_at":1798864154.837012,"id":4,"status":"playing","ending":null,"dealt_at":1798864154.845071,"ended_at":0.0,"checkpoint":{"rules":{"hand_size":5,"two_player_hand_size":7,"target":300,"draw_until_fit":true,"draw_by_choice":true,"reshuffle":false,"action_cards":"none","chaining":"none","doubled":false,"eight_value":50,"ace_value":1,"face_value":10},"seed":"53e7539e880c5a26f9ab8f8eb5e46f92","target":300,"totals":[0,0,0,0],"dealer":1,"round_number":1,"step":0},"log":["8H"],"stand_ins":{},"recaps":[],"votes":[],"alarm":"remind","alarm_at":1798928954.845053,"deadline":1798950554.845053,"timed_turn":[1,0],"waiting_on":3,"downtime":0.0,"revision":6,"owed":{"0":"repost"},"mentions":[],"answer_due":0.0,"held_until":null,"errands":{"0":{"kind":"edit","revision":4,"due_at":1798864184.837133,"courier":"6def152d","failures":0,"mentions":[],"recaps_through":0},"1":{"kind":"deal","revision":5,"due_at":1798864184.845053,"courier":"6def152d","failures":0,"mentions":[],"recaps_through":0},"2":{"kind":"deal","revision":5,"due_at":1798864184.845053,"courier":"6def152d","failures":0,"mentions":[],"recaps_through":0},"3":{"kind":"deal","revision":5,"due_at":1798864184.845053,"courier":"6def152d","failures":0,"mentions":[],"recaps_through":0}},"message_id":null,"leftover_id":null,"posted_at":0.0,"recaps_posted":0,"lacks":[]}');
INSERT INTO "games" VALUES(5,100,1004,'playing',2,1.79886415636494708061e+09,1,'{"guild_id":100,"channel_id":1004,"guild_name":"Card Club","channel_name":"chain","language":"en","setup":{"rule_set":"chaining","pace":"daily","house":{"target":300,"hand_size":null,"draw_until_fit":null,"draw_by_choice":null,"reshuffle":null,"action_cards":null,"chaining":null,"eight_value":null,"ace_value":null,"face_value":null}},"seats":[{"name":"Alice","user_id":1,"level":null,"late":false,"left":0,"timeouts":0,"rating":null},{"name":"Bob","user_id":2,"level":null,"late":false,"left":0,"timeouts":0,"rating":null},{"name":"Carol","user_id":3,"level":null,"late":false,"left":0,"timeouts":0,"rating":null},{"name":"Pip","user_id":null,"level":"easy","late":false,"left":0,"timeouts":0,"rating":null}],"opened_at":1798864154.852866,"id":5,"status":"playing","ending":null,"dealt_at":1798864154.860883,"ended_at":0.0,"checkpoint":{"rules":{"hand_size":5,"two_player_hand_size":7,"target":300,"draw_until_fit":false,"draw_by_choice":true,"reshuffle":true,"action_cards":"printed","chaining":"all","doubled":true,"eight_value":50,"ace_value":1,"face_value":20},"seed":"7aa785a4944fa62b4c67ed004478b69f","target":300,"totals":[0,0,0,0],"dealer":0,"round_number":1,"step":0},"log":["8C=C","QC","QC","draw","QS","7S","draw","pass","8H=C","draw","pass","3C","KC"],"stand_ins":{},"recaps":[],"votes":[],"alarm":"computer","alarm_at":1798864156.364947,"deadline":null,"timed_turn":[1,10],"waiting_on":null,"downtime":0.0,"revision":18,"owed":{"0":"repost"},"mentions":[],"answer_due":0.0,"held_until":null,"errands":{"0":{"kind":"edit","revision":4,"due_at":1798864184.853037,"courier":"6def152d","failures":0,"mentions":[],"recaps_through":0},"1":{"kind":"deal","revision":5,"due_at":1798864184.860867,"courier":"6def152d","failures":0,"mentions":[],"recaps_through":0},"2":{"kind":"deal","revision":5,"due_at":1798864184.860867,"courier":"6def152d","failures":0,"mentions":[],"recaps_through":0},"3":{"kind":"deal","revision":5,"due_at":1798864184.860867,"courier":"6def152d","failures":0,"mentions":[],"recaps_through":0}},"message_id":null,"leftover_id":null,"posted_at":0.0,"recaps_posted":0,"lacks":[]}');
INSERT INTO "games" VALUES(6,100,1005,'playing',2,1.79886415637687492371e+09,1,'{"guild_id":100,"channel_id":1005,"guild_name":"Card Club","channel_name":"drew one","language":"en","setup":{"rule_set":"action","pace":"daily","house":{"target":300,"hand_size":null,"draw_until_fit":null,"draw_by_choice":null,"reshuffle":null,"action_cards":null,"chaining":null,"eight_value":null,"ace_value":null,"face_value":null}},"seats":[{"name":"Alice","user_id":1,"level":null,"late":false,"left":0,"timeouts":0,"rating":null},{"name":"Bob","user_id":2,"level":null,"late":false,"left":0,"timeouts":0,"rating":null},{"name":"Carol","user_id":3,"level":null,"late":false,"left":0,"timeouts":0,"rating":null},{"name":"Pip","user_id":null,"level":"easy","late":false,"left":0,"timeouts":0,"rating":null}],"opened_at":1798864154.868903,"id":6,"status":"playing","ending":null,"dealt_at":1798864154.87689,"ended_at":0.0,"checkpoint":{"rules":{"hand_size":5,"two_player_hand_size":7,"target":300,"draw_until_fit":false,"draw_by_choice":true,"reshuffle":true,"action_cards":"printed","chaining":"none","doubled":false,"eight_value":50,"ace_value":1,"face_value":20},"seed":"d72068c02888cae5432ce27306fd6cb5","target":300,"totals":[0,0,0,0],"dealer":2,"round_number":1,"step":0},"log":["draw"],"stand_ins":{},"recaps":[],"votes":[],"alarm":"computer","alarm_at":1798864156.376875,"deadline":null,"timed_turn":[1,0],"waiting_on":null,"downtime":0.0,"revision":6,"owed":{"0":"repost"},"mentions":[],"answer_due":0.0,"held_until":null,"errands":{"0":{"kind":"edit","revision":4,"due_at":1798864184.869009,"courier":"6def152d","failures":0,"mentions":[],"recaps_through":0},"1":{"kind":"deal","revision":5,"due_at":1798864184.876875,"courier":"6def152d","failures":0,"mentions":[],"recaps_through":0},"2":{"kind":"deal","revision":5,"due_at":1798864184.876875,"courier":"6def152d","failures":0,"mentions":[],"recaps_through":0},"3":{"kind":"deal","revision":5,"due_at":1798864184.876875,"courier":"6def152d","failures":0,"mentions":[],"recaps_through":0}},"message_id":null,"leftover_id":null,"posted_at":0.0,"recaps_posted":0,"lacks":[]}');
INSERT INTO "games" VALUES(7,100,1006,'playing',2,1798864156.39684,1,'{"guild_id":100,"channel_id":1006,"guild_name":"Card Club","channel_name":"computer on turn","language":"en","setup":{"rule_set":"party","pace":"daily","house":{"target":300,"hand_size":null,"draw_until_fit":null,"draw_by_choice":null,"reshuffle":null,"action_cards":null,"chaining":null,"eight_value":null,"ace_value":null,"face_value":null}},"seats":[{"name":"Alice","user_id":1,"level":null,"late":false,"left":0,"timeouts":0,"rating":null},{"name":"Bob","user_id":2,"level":null,"late":false,"left":0,"timeouts":0,"rating":null},{"name":"Carol","user_id":3,"level":null,"late":false,"left":0,"timeouts":0,"rating":null},{"name":"Pip","user_id":null,"level":"easy","late":false,"left":0,"timeouts":0,"rating":null}],"opened_at":1798864154.884799,"id":7,"status":"playing","ending":null,"dealt_at":1798864154.893083,"ended_at":0.0,"checkpoint":{"rules":{"hand_size":5,"two_player_hand_size":7,"target":300,"draw_until_fit":false,"draw_by_choice":true,"reshuffle":true,"action_cards":"ranks","chaining":"draw_twos","doubled":false,"eight_value":50,"ace_value":1,"face_value":10},"seed":"c04e732b9e8f2bc82b09bbcd4c269cb2","target":300,"totals":[0,0,0,0],"dealer":1,"round_number":1,"step":0},"log":["QD","8C=C","6C","draw","pass"],"stand_ins":{},"recaps":[],"votes":[],"alarm":"computer","alarm_at":1798864156.39684,"deadline":null,"timed_turn":[1,5],"waiting_on":null,"downtime":0.0,"revision":10,"owed":{"0":"repost"},"mentions":[],"answer_due":0.0,"held_until":null,"errands":{"0":{"kind":"edit","revision":4,"due_at":1798864184.884909,"courier":"6def152d","failures":0,"mentions":[],"recaps_through":0},"1":{"kind":"deal","revision":5,"due_at":1798864184.893065,"courier":"6def152d","failures":0,"mentions":[],"recaps_through":0},"2":{"kind":"deal","revision":5,"due_at":1798864184.893065,"courier":"6def152d","failures":0,"mentions":[],"recaps_through":0},"3":{"kind":"deal","revision":5,"due_at":1798864184.893065,"courier":"6def152d","failures":0,"mentions":[],"recaps_through":0}},"message_id":null,"leftover_id":null,"posted_at":0.0,"recaps_posted":0,"lacks":[]}');
INSERT INTO "games" VALUES(8,100,1007,'playing',4,1798864184.90099,1,'{"guild_id":100,"channel_id":1007,"guild_name":"Card Club","channel_name":"leaver, joiner and vote","language":"en","setup":{"rule_set":"classic","pace":"daily","house":{"target":300,"hand_size":null,"draw_until_fit":null,"draw_by_choice":null,"reshuffle":null,"action_cards":null,"chaining":null,"eight_value":null,"ace_value":null,"face_value":null}},"seats":[{"name":"Alice","user_id":1,"level":null,"late":false,"left":0,"timeouts":0,"rating":null},{"name":"Bob","user_id":2,"level":null,"late":false,"left":1,"timeouts":0,"rating":null},{"name":"Carol","user_id":3,"level":null,"late":false,"left":0,"timeouts":0,"rating":null},{"name":"Pip","user_id":null,"level":"easy","late":false,"left":0,"timeouts":0,"rating":null},{"name":"Dave","user_id":4,"level":null,"late":true,"left":0,"timeouts":0,"rating":null}],"opened_at":1798864154.900887,"id":8,"status":"playing","ending":null,"dealt_at":1798864154.908893,"ended_at":0.0,"checkpoint":{"rules":{"hand_size":5,"two_player_hand_size":5,"target":300,"draw_until_fit":true,"draw_by_choice":false,"reshuffle":false,"action_cards":"none","chaining":"none","doubled":false,"eight_value":50,"ace_value":1,"face_value":10},"seed":"5395c0ef80d4fb6b5cbb6cea15e8d7c8","target":300,"totals":[0,0,0,0],"dealer":1,"round_number":1,"step":0},"log":["join"],"stand_ins":{},"recaps":[],"votes":[["end",0]],"alarm":"remind","alarm_at":1798928954.908878,"deadline":1798950554.908878,"timed_turn":[1,0],"waiting_on":3,"downtime":0.0,"revision":8,"owed":{"0":"repost"},"mentions":[],"answer_due":0.0,"held_until":null,"errands":{"0":{"kind":"edit","revision":4,"due_at":1798864184.90099,"courier":"6def152d","failures":0,"mentions":[],"recaps_through":0},"1":{"kind":"deal","revision":5,"due_at":1798864184.908878,"courier":"6def152d","failures":0,"mentions":[],"recaps_through":0},"2":{"kind":"deal","revision":5,"due_at":1798864184.908878,"courier":"6def152d","failures":0,"mentions":[],"recaps_through":0},"3":{"kind":"deal","revision":5,"due_at":1798864184.908878,"courier":"6def152d","failures":0,"mentions":[],"recaps_through":0}},"message_id":null,"leftover_id":null,"posted_at":0.0,"recaps_posted":0,"lacks":[]}');
INSERT INTO "games" VALUES(9,100,1008,'paused',2,1.7988641849330329895e+09,1,'{"guild_id":100,"channel_id":1008,"guild_name":"Card Club","channel_name":"paused","language":"en","setup":{"rule_set":"classic","pace":"daily","house":{"target":300,"hand_size":null,"draw_until_fit":null,"draw_by_choice":null,"reshuffle":null,"action_cards":null,"chaining":null,"eight_value":null,"ace_value":null,"face_value":null}},"seats":[{"name":"Alice","user_id":1,"level":null,"late":false,"left":0,"timeouts":0,"rating":null},{"name":"Bob","user_id":2,"level":null,"late":false,"left":0,"timeouts":0,"rating":null},{"name":"Carol","user_id":3,"level":null,"late":false,"left":0,"timeouts":0,"rating":null},{"name":"Pip","user_id":null,"level":"easy","late":false,"left":0,"timeouts":0,"rating":null}],"opened_at":1798864154.932923,"id":9,"status":"paused","ending":null,"dealt_at":1798864154.938442,"ended_at":0.0,"checkpoint":{"rules":{"hand_size":5,"two_player_hand_size":5,"target":300,"draw_until_fit":true,"draw_by_choice":false,"reshuffle":false,"action_cards":"none","chaining":"none","doubled":false,"eight_value":50,"ace_value":1,"face_value":10},"seed":"bf5dcffb813916c96f6282b04e473a73","target":300,"totals":[0,0,0,0],"dealer":3,"round_number":1,"step":0},"log":[],"stand_ins":{},"recaps":[],"votes":[],"alarm":"unpause","alarm_at":1800073754.940841,"deadline":null,"timed_turn":null,"waiting_on":null,"downtime":0.0,"revision":9,"owed":{"0":"repost"},"mentions":[],"answer_due":0.0,"held_until":null,"errands":{"0":{"kind":"edit","revision":4,"due_at":1798864184.933033,"courier":"6def152d","failures":0,"mentions":[],"recaps_through":0},"1":{"kind":"deal","revision":5,"due_at":1798864184.938424,"courier":"6def152d","failures":0,"mentions":[],"recaps_through":0},"2":{"kind":"deal","revision":5,"due_at":1798864184.938424,"courier":"6def152d","failures":0,"mentions":[],"recaps_through":0},"3":{"kind":"deal","revision":5,"due_at":1798864184.938424,"courier":"6def152d","failures":0,"mentions":[],"recaps_through":0}},"message_id":null,"leftover_id":null,"posted_at":0.0,"recaps_posted":0,"lacks":[]}');
INSERT INTO "games" VALUES(10,100,1009,'asleep',2,1.79886418494907188416e+09,1,'{"guild_id":100,"channel_id":1009,"guild_name":"Card Club","channel_name":"asleep","language":"en","setup":{"rule_set":"classic","pace":"daily","house":{"target":300,"hand_size":null,"draw_until_fit":null,"draw_by_choice":null,"reshuffle":null,"action_cards":null,"chaining":null,"eight_value":null,"ace_value":null,"face_value":null}},"seats":[{"name":"Alice","user_id":1,"level":null,"late":false,"left":0,"timeouts":2,"rating":null},{"name":"Bob","user_id":2,"level":null,"late":false,"left":0,"timeouts":2,"rating":null},{"name":"Carol","user_id":3,"level":null,"late":false,"left":0,"timeouts":2,"rating":null},{"name":"Pip","user_id":null,"level":"easy","late":false,"left":0,"timeouts":0,"rating":null}],"opened_at":1798864154.948966,"id":10,"status":"asleep","ending":null,"dealt_at":1798864154.955428,"ended_at":0.0,"checkpoint":{"rules":{"hand_size":5,"two_player_hand_size":5,"target":300,"draw_until_fit":true,"draw_by_choice":false,"reshuffle":false,"action_cards":"none","chaining":"none","doubled":false,"eight_value":50,"ace_value":1,"face_value":10},"seed":"aa76e821b79f3fdfca263de34f365722","target":300,"totals":[0,0,0,0],"dealer":1,"round_number":1,"step":0},"log":[],"stand_ins":{},"recaps":[],"votes":[],"alarm":"abandon","alarm_at":1801456154.960937,"deadline":null,"timed_turn":null,"waiting_on":null,"downtime":0.0,"revision":6,"owed":{"0":"repost"},"mentions":[],"answer_due":0.0,"held_until":null,"errands":{"0":{"kind":"edit","revision":4,"due_at":1798864184.949072,"courier":"6def152d","failures":0,"mentions":[],"recaps_through":0},"1":{"kind":"deal","revision":5,"due_at":1798864184.955412,"courier":"6def152d","failures":0,"mentions":[],"recaps_through":0},"2":{"kind":"deal","revision":5,"due_at":1798864184.955412,"courier":"6def152d","failures":0,"mentions":[],"recaps_through":0},"3":{"kind":"deal","revision":5,"due_at":1798864184.955412,"courier":"6def152d","failures":0,"mentions":[],"recaps_through":0}},"message_id":null,"leftover_id":null,"posted_at":0.0,"recaps_posted":0,"lacks":[]}');
INSERT INTO "games" VALUES(11,100,NULL,'finished',2,1.79886418496502804756e+09,1,'{"guild_id":100,"channel_id":1010,"guild_name":"Card Club","channel_name":"finished","language":"en","setup":{"rule_set":"classic","pace":"daily","house":{"target":300,"hand_size":null,"draw_until_fit":null,"draw_by_choice":null,"reshuffle":null,"action_cards":null,"chaining":null,"eight_value":null,"ace_value":null,"face_value":null}},"seats":[{"name":"Alice","user_id":1,"level":null,"late":false,"left":0,"timeouts":0,"rating":[1000,1065]},{"name":"Bob","user_id":2,"level":null,"late":false,"left":0,"timeouts":0,"rating":[1000,1031]},{"name":"Carol","user_id":3,"level":null,"late":false,"left":0,"timeouts":0,"rating":[1000,945]},{"name":"Pip","user_id":null,"level":"easy","late":false,"left":0,"timeouts":0,"rating":null}],"opened_at":1798864154.964927,"id":11,"status":"finished","ending":"target","dealt_at":1798864154.977078,"ended_at":1798864155.064078,"checkpoint":{"rules":{"hand_size":5,"two_player_hand_size":5,"target":300,"draw_until_fit":true,"draw_by_choice":false,"reshuffle":false,"action_cards":"none","chaining":"none","doubled":false,"eight_value":50,"ace_value":1,"face_value":10},"seed":"b551f9f0a49617fcfe7b5ab715c15325","target":300,"totals":[219,263,206,250],"dealer":3,"round_number":17,"step":732},"log":["6H","4H","7H","7S","JS","QS","9S","draw","4S","KS","draw","6S","2S","2H","8H=S","draw","3S","8D=S","draw","8C=C","draw","5C","QC","draw","6C","3C","draw","KC","4C","4D","QD","QH","draw","8S=C","draw","pass","JC","JD","pass","JH","10H","pass","10S","5S","pass","AS","AC","AH","pass","AD"],"stand_ins":{},"recaps":[{"number":1,"hands":["4S 7S 5C 7C 3D","7D KD","2C",""],"values":[26,17,2,0],"winners":[3],"points":[0,0,0,45],"totals":[0,0,0,45],"played_for":[]},{"number":2,"hands":["","4H","3D","AH 9H 2D"],"values":[0,4,3,12],"winners":[0],"points":[19,0,0,0],"totals":[19,0,0,45],"played_for":[]},{"number":3,"hands":["4S QS AC 4C 5C QC KC AD 3D 5D 6D","","5S 2D KD","5H 2C"],"values":[59,0,17,7],"winners":[1],"points":[0,83,0,0],"totals":[19,83,0,45],"played_for":[]},{"number":4,"hands":["AC 2C 4C","7C KC","","9C"],"values":[7,17,0,9],"winners":[2],"points":[0,0,33,0],"totals":[19,83,33,45],"played_for":[]},{"number":5,"hands":["2S 6S 7C 9C 4D QD","AH AC JD","3H 9H 3D KD",""],"values":[38,12,25,0],"winners":[3],"points":[0,0,0,75],"totals":[19,83,33,120],"played_for":[]},{"number":6,"hands":["2H","5H 3D","3S 10S 9H 10H QH",""],"values":[2,8,42,0],"winners":[3],"points":[0,0,0,52],"totals":[19,83,33,172],"played_for":[]},{"number":7,"hands":["AS 3S 5S 7S 10S JS 5H AC 3C","4S 9S 6H 9H","2S QS JH QH","6S KS 2H 4H 2C 4C KC"],"values":[45,28,32,38],"winners":[1],"points":[0,87,0,0],"totals":[19,170,33,172],"played_for":[]},{"number":8,"hands":["2H QH 4C","","4H","QS QD"],"values":[16,0,4,20],"winners":[1],"points":[0,40,0,0],"totals":[19,210,33,172],"played_for":[]},{"number":9,"hands":["2S AH 4H 5H 6H 2D 5D 9D","7H AC 3C","JC",""],"values":[34,11,10,0],"winners":[3],"points":[0,0,0,55],"totals":[19,210,33,227],"played_for":[]},{"number":10,"hands":["9C AD 3D","","AS 2S 2D 4D 5D QD","6D KD"],"values":[13,0,24,16],"winners":[1],"points":[0,53,0,0],"totals":[19,263,33,227],"played_for":[]},{"number":11,"hands":["","2D 4D","3H 5D","3C 4C AD 6D"],"values":[0,6,8,14],"winners":[0],"points":[28,0,0,0],"totals":[47,263,33,227],"played_for":[]},{"number":12,"hands":["2C 3D","2S 10S","6S",""],"values":[5,12,6,0],"winners":[3],"points":[0,0,0,23],"totals":[47,263,33,250],"played_for":[]},{"number":13,"hands":["","AH AC 2C 3C 7C KC AD 3D","AS 6H 7H 6C 9C 10C","7S 9S JH QH"],"values":[0,28,39,36],"winners":[0],"points":[103,0,0,0],"totals":[150,263,33,250],"played_for":[]},{"number":14,"hands":["3S 6S JH KH 7C KC","2C 3C","","2S"],"values":[46,5,0,2],"winners":[2],"points":[0,0,53,0],"totals":[150,263,86,250],"played_for":[]},{"number":15,"hands":["","AH 2H KH","3H 9H JH 4C 6C JC KC","4S"],"values":[0,13,52,4],"winners":[0],"points":[69,0,0,0],"totals":[219,263,86,250],"played_for":[]},{"number":16,"hands":["4S 9S QS KS 4H AC 2C 7C 9C 10C JC QC","2S 3S 6C","","3C KC JD"],"values":[86,11,0,23],"winners":[2],"points":[0,0,120,0],"totals":[219,263,206,250],"played_for":[]},{"number":17,"hands":["","7C 9C","5H 9H KH 2D 5D 6D 7D 10D KD","2C 10C 3D 9D"],"values":[0,16,64,24],"winners":[0],"points":[104,0,0,0],"totals":[323,263,206,250],"played_for":[]}],"votes":[],"alarm":null,"alarm_at":0.0,"deadline":null,"timed_turn":null,"waiting_on":null,"downtime":0.0,"revision":804,"owed":{"0":"edit","1":"end","2":"end","3":"end"},"mentions":[],"answer_due":0.0,"held_until":null,"errands":{"0":{"kind":"edit","revision":4,"due_at":1798864184.965028,"courier":"6def152d","failures":0,"mentions":[],"recaps_through":0},"1":{"kind":"deal","revision":5,"due_at":1798864184.97706,"courier":"6def152d","failures":0,"mentions":[],"recaps_through":0},"2":{"kind":"deal","revision":5,"due_at":1798864184.97706,"courier":"6def152d","failures":0,"mentions":[],"recaps_through":0},"3":{"kind":"deal","revision":5,"due_at":1798864184.97706,"courier":"6def152d","failures":0,"mentions":[],"recaps_through":0}},"message_id":null,"leftover_id":null,"posted_at":0.0,"recaps_posted":0,"lacks":[]}');
INSERT INTO "games" VALUES(12,100,NULL,'closed',2,1.79886418510732197762e+09,1,'{"guild_id":100,"channel_id":1011,"guild_name":"Card Club","channel_name":"closed","language":"en","setup":{"rule_set":"classic","pace":"daily","house":{"target":300,"hand_size":null,"draw_until_fit":null,"draw_by_choice":null,"reshuffle":null,"action_cards":null,"chaining":null,"eight_value":null,"ace_value":null,"face_value":null}},"seats":[{"name":"Alice","user_id":1,"level":null,"late":false,"left":0,"timeouts":0,"rating":null},{"name":"Bob","user_id":2,"level":null,"late":false,"left":0,"timeouts":0,"rating":null},{"name":"Carol","user_id":3,"level":null,"late":false,"left":0,"timeouts":0,"rating":null},{"name":"Pip","user_id":null,"level":"easy","late":false,"left":0,"timeouts":0,"rating":null}],"opened_at":1798864155.10721,"id":12,"status":"closed","ending":"moderator","dealt_at":1798864155.122505,"ended_at":1798864155.132943,"checkpoint":{"rules":{"hand_size":5,"two_player_hand_size":5,"target":300,"draw_until_fit":true,"draw_by_choice":false,"reshuffle":false,"action_cards":"none","chaining":"none","doubled":false,"eight_value":50,"ace_value":1,"face_value":10},"seed":"c1434cc6a98d6942ba62db04fa120eb2","target":300,"totals":[0,0,0,0],"dealer":2,"round_number":1,"step":0},"log":[],"stand_ins":{},"recaps":[],"votes":[],"alarm":null,"alarm_at":0.0,"deadline":null,"timed_turn":null,"waiting_on":null,"downtime":0.0,"revision":6,"owed":{"0":"edit","1":"end","2":"end","3":"end"},"mentions":[],"answer_due":0.0,"held_until":null,"errands":{"0":{"kind":"edit","revision":4,"due_at":1798864185.107322,"courier":"6def152d","failures":0,"mentions":[],"recaps_through":0},"1":{"kind":"deal","revision":5,"due_at":1798864185.122489,"courier":"6def152d","failures":0,"mentions":[],"recaps_through":0},"2":{"kind":"deal","revision":5,"due_at":1798864185.122489,"courier":"6def152d","failures":0,"mentions":[],"recaps_through":0},"3":{"kind":"deal","revision":5,"due_at":1798864185.122489,"courier":"6def152d","failures":0,"mentions":[],"recaps_through":0}},"message_id":null,"leftover_id":null,"posted_at":0.0,"recaps_posted":0,"lacks":[]}');
CREATE TABLE installation (
	id INTEGER NOT NULL, 
	alive_at DOUBLE, 
	downtime DOUBLE NOT NULL, 
	commands_digest TEXT, 
	PRIMARY KEY (id)
);
INSERT INTO "installation" VALUES(1,NULL,0.0,NULL);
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
	dm_explained BOOLEAN NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "people" VALUES(1,1,1,1,0,1,1320,420,'Asia/Tokyo','de','',NULL,NULL,0);
CREATE TABLE players (
	user_id BIGINT NOT NULL, 
	guild_id BIGINT NOT NULL, 
	name TEXT NOT NULL, 
	played_at DOUBLE NOT NULL, 
	PRIMARY KEY (user_id, guild_id)
)
 WITHOUT ROWID

;
INSERT INTO "players" VALUES(1,100,'Alice',1.79886415506407809258e+09);
INSERT INTO "players" VALUES(2,100,'Bob',1.79886415506407809258e+09);
INSERT INTO "players" VALUES(3,100,'Carol',1.79886415506407809258e+09);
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
	rating INTEGER, 
	PRIMARY KEY (user_id, guild_id, league, game_id)
)
 WITHOUT ROWID

;
INSERT INTO "results" VALUES(1,100,'people',11,1.79886415506407809258e+09,'classic',1,323,104,1065);
INSERT INTO "results" VALUES(2,100,'people',11,1.79886415506407809258e+09,'classic',2,263,87,1031);
INSERT INTO "results" VALUES(3,100,'people',11,1.79886415506407809258e+09,'classic',4,206,120,945);
CREATE TABLE rounds (
	game_id INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	log TEXT NOT NULL, 
	totals TEXT NOT NULL, 
	PRIMARY KEY (game_id, number), 
	FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "rounds" VALUES(3,1,'4D draw 2D 2C 8C=D draw KD draw KH 4H 5H 3H 3S 7S 7D draw 8S=D draw JD 8H=C draw 8D=D draw 9D draw QD draw 6D 10D draw 10C AC 5C draw QC KC 6C draw 7C draw JC 9C draw pass 9S AS KS 6S 10S 10H 9H 7H pass AH QH QS 5S JS pass 2S pass pass 2H pass pass JH pass pass pass 6H','0 0 0 30');
INSERT INTO "rounds" VALUES(11,1,'6H JH 9H KH draw 8H=S draw AS 5S 6S JS JC 9C QC QS draw QH 8S=C 8D=H draw 5H 5D draw 6D 2D','0 0 0 45');
INSERT INTO "rounds" VALUES(11,2,'9S draw 9C 3C 8S=S 8D=S draw JS JH 8H=S draw QS QH 6H draw KH 7H 3H 5H 5S draw 7S draw 4S draw 6S KS draw AS draw 8C=S draw pass 10S pass 10C 10H 10D QD KD JD 5D 9D 6D 7D AD 4D 4C JC KC 7C 6C QC pass AC 5C pass pass pass 2C 2H 2S','19 0 0 45');
INSERT INTO "rounds" VALUES(11,3,'6S 10S 8H=H JH draw JD 4D 4H KH KS 8S=H 2H draw 3H 3S draw 8D=H draw AH draw 10H draw QH 7H 7C 7S 2S draw 9S 9C 3C 6C 10C JC JS AS draw 8C=H draw 9H pass 9D 7D QD 10D','19 83 0 45');
INSERT INTO "rounds" VALUES(11,4,'JC JS 9S 6S 6D 5D AD 8S=H 10H draw 4H 5H QH draw KH draw 9H draw AH 2H draw 7H 7S KS draw 4S draw 8C=H draw 8H=H draw JH 6H draw 8D=H draw 3H pass pass 3D QD JD 9D 10D 4D KD pass 7D 2D 2S pass pass QS 10S pass pass 3S AS pass pass 5S pass pass 5C QC 10C 6C','19 83 33 45');
INSERT INTO "rounds" VALUES(11,5,'9S KS 5S 5H draw 5D 8S=C 6C 6H 6D 8H=C 3C 5C JC QC draw QH 10H 10S draw QS JS AS','19 83 33 120');
INSERT INTO "rounds" VALUES(11,6,'7S draw 8C=H draw 6H JH draw 4H KH KC AC 4C 3C JC JS 5S 5D 10D draw AD 6D draw 6C 6S QS draw 8S=D draw KD 9D','19 83 33 172');
INSERT INTO "rounds" VALUES(11,7,'3H draw 7H AH 8S=D 5D QD QC 6C 5C 9C draw 7C 8H=D draw JD AD 2D 6D draw 9D draw 8D=C draw JC draw 10C 10H KH draw KD draw 7D draw 10D draw 4D draw 8C=D draw pass pass pass pass','19 170 33 172');
INSERT INTO "rounds" VALUES(11,8,'draw 6C JC QC 8S=H draw JH 7H draw AH 10H 10S 8H=C AC draw 10C 10D draw JD 9D 7D 7S 5S draw 5H KH KS KC draw 8C=C draw 7C draw 3C 2C 2D 4D 5D draw 5C draw 8D=C draw 9C draw pass 9H 3H 3S JS pass 2S 9S 6S pass pass 4S AS pass AD KD 6D pass 3D','19 210 33 172');
INSERT INTO "rounds" VALUES(11,9,'6C 9C 10C QC draw QS 10S 7S 7C draw 8C=H 10H QH JH 9H 2H 2C draw 4C 4D draw 4S draw 3S AS JS draw 9S draw 8H=C draw 8S=C draw 8D=S draw KS KD QD','19 210 33 227');
INSERT INTO "rounds" VALUES(11,10,'KC 5C draw 4C draw 4H 3H draw 3C draw JC draw 8C=H 8S=C AC AH KH 8H=C draw 10C 10D 10H draw 8D=C draw QC QS 3S JS 10S KS 6S 6C draw 6H 9H 9D 9S 5S 4S draw 7S 7C draw pass 7D 7H pass QH 2H 5H pass JH pass pass JD','19 263 33 227');
INSERT INTO "rounds" VALUES(11,11,'7H draw AH JH 9H 5H draw 8H=S JS 6S KS 4S 5S 8S=D 10D 9D JD KD draw 8D=H draw 4H draw KH draw 6H 2H 2S 10S draw 9S draw 8C=H draw QH QD 7D 7C 7S draw pass pass pass QS QC pass 5C 10C KC pass 2C JC 9C pass pass 6C AC pass pass AS pass pass pass 3S 3D','47 263 33 227');
INSERT INTO "rounds" VALUES(11,12,'10H 6H draw 6D 5D 10D draw 8S=H draw 8C=C draw 3C draw 3S draw 5S 5C draw 8D=S draw 8H=D draw AD AC draw AS draw 4S draw 4C 10C draw pass pass 6C 9C 9S 9H AH pass JH 5H pass pass 3H 4H pass 4D 9D KD KC pass KS KH pass pass 2H 7H 7C pass 7S pass 7D JD JS pass JC pass pass pass QC pass QS pass QD pass pass 2D','47 263 33 250');
INSERT INTO "rounds" VALUES(11,13,'QS draw 5S 5C 4C 8D=S draw 10S 4S JS JD 9D 6D 8C=H draw 8H=S draw 3S draw KS draw 8S=H draw 5H 9H 4H 10H draw 10D 7D 5D draw QD KD 4D draw 2D 2H 2S','150 263 33 250');
INSERT INTO "rounds" VALUES(11,14,'10D 3D 4D draw QD 9D 9H 7H QH 10H 4H 4S 9S 8C=C AC draw 6C 6H draw 6D draw JD 5D 5S JS KS','150 263 86 250');
INSERT INTO "rounds" VALUES(11,15,'AS 7S JS 8C=H QH 7H 7D 2D 8D=C draw 8S=S QS draw QD draw 3D 3S 8H=D draw 5D draw 6D 9D KD','219 263 86 250');
INSERT INTO "rounds" VALUES(11,16,'3D 10D 6D draw 8D=H AH AS 6S 7S 8S=D draw 9D draw KD draw 7D 2D draw 4D draw 4C draw 8C=S draw 8H=D draw QD QH 10H JH JS 10S 5S 5D draw pass 5C 5H pass 9H KH 6H pass 7H 2H 3H','219 263 206 250');
INSERT INTO "rounds" VALUES(11,17,'6H 4H 7H 7S JS QS 9S draw 4S KS draw 6S 2S 2H 8H=S draw 3S 8D=S draw 8C=C draw 5C QC draw 6C 3C draw KC 4C 4D QD QH draw 8S=C draw pass JC JD pass JH 10H pass 10S 5S pass AS AC AH pass AD','323 263 206 250');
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
INSERT INTO "seats" VALUES(3,0,1,0,1);
INSERT INTO "seats" VALUES(3,1,2,0,1);
INSERT INTO "seats" VALUES(3,2,3,0,1);
INSERT INTO "seats" VALUES(3,3,NULL,30,0);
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
INSERT INTO "seats" VALUES(11,0,1,323,0);
INSERT INTO "seats" VALUES(11,1,2,263,0);
INSERT INTO "seats" VALUES(11,2,3,206,0);
INSERT INTO "seats" VALUES(11,3,NULL,250,0);
INSERT INTO "seats" VALUES(12,0,1,0,0);
INSERT INTO "seats" VALUES(12,1,2,0,0);
INSERT INTO "seats" VALUES(12,2,3,0,0);
INSERT INTO "seats" VALUES(12,3,NULL,0,0);
CREATE TABLE servers (
	id BIGINT NOT NULL, 
	setup TEXT, 
	language TEXT, 
	removed_at DOUBLE, 
	PRIMARY KEY (id)
);
INSERT INTO "servers" VALUES(100,'{"rule_set":"party","pace":"live","house":{"target":null,"hand_size":6,"draw_until_fit":null,"draw_by_choice":null,"reshuffle":null,"action_cards":null,"chaining":null,"eight_value":null,"ace_value":null,"face_value":null}}','fr',NULL);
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
INSERT INTO "tallies" VALUES(1,0,'people','any','all',0,1,1,323,NULL,NULL,NULL,NULL);
INSERT INTO "tallies" VALUES(1,0,'people','any','month',24325,1,1,323,NULL,NULL,NULL,NULL);
INSERT INTO "tallies" VALUES(1,0,'people','any','week',2974,1,1,323,NULL,NULL,NULL,NULL);
INSERT INTO "tallies" VALUES(1,0,'people','classic','all',0,1,1,323,NULL,NULL,NULL,NULL);
INSERT INTO "tallies" VALUES(1,0,'people','classic','month',24325,1,1,323,NULL,NULL,NULL,NULL);
INSERT INTO "tallies" VALUES(1,0,'people','classic','week',2974,1,1,323,NULL,NULL,NULL,NULL);
INSERT INTO "tallies" VALUES(1,100,'people','any','all',0,1,1,323,2.78690486807494259835e+01,8.20524337739799314306e+00,1065,NULL);
INSERT INTO "tallies" VALUES(1,100,'people','any','month',24325,1,1,323,2.78690486807494259835e+01,8.20524337739799314306e+00,1065,NULL);
INSERT INTO "tallies" VALUES(1,100,'people','any','season',1,1,1,323,2.78690486807494259835e+01,8.20524337739799314306e+00,1065,NULL);
INSERT INTO "tallies" VALUES(1,100,'people','any','week',2974,1,1,323,2.78690486807494259835e+01,8.20524337739799314306e+00,1065,NULL);
INSERT INTO "tallies" VALUES(1,100,'people','classic','all',0,1,1,323,2.78690486807494259835e+01,8.20524337739799314306e+00,1065,NULL);
INSERT INTO "tallies" VALUES(1,100,'people','classic','month',24325,1,1,323,2.78690486807494259835e+01,8.20524337739799314306e+00,1065,NULL);
INSERT INTO "tallies" VALUES(1,100,'people','classic','season',1,1,1,323,2.78690486807494259835e+01,8.20524337739799314306e+00,1065,NULL);
INSERT INTO "tallies" VALUES(1,100,'people','classic','week',2974,1,1,323,2.78690486807494259835e+01,8.20524337739799314306e+00,1065,NULL);
INSERT INTO "tallies" VALUES(2,100,'people','any','all',0,1,0,263,2.57172621701873573841e+01,8.05822422280237837811e+00,1031,NULL);
INSERT INTO "tallies" VALUES(2,100,'people','any','month',24325,1,0,263,2.57172621701873573841e+01,8.05822422280237837811e+00,1031,NULL);
INSERT INTO "tallies" VALUES(2,100,'people','any','season',1,1,0,263,2.57172621701873573841e+01,8.05822422280237837811e+00,1031,NULL);
INSERT INTO "tallies" VALUES(2,100,'people','any','week',2974,1,0,263,2.57172621701873573841e+01,8.05822422280237837811e+00,1031,NULL);
INSERT INTO "tallies" VALUES(2,100,'people','classic','all',0,1,0,263,2.57172621701873573841e+01,8.05822422280237837811e+00,1031,NULL);
INSERT INTO "tallies" VALUES(2,100,'people','classic','month',24325,1,0,263,2.57172621701873573841e+01,8.05822422280237837811e+00,1031,NULL);
INSERT INTO "tallies" VALUES(2,100,'people','classic','season',1,1,0,263,2.57172621701873573841e+01,8.05822422280237837811e+00,1031,NULL);
INSERT INTO "tallies" VALUES(2,100,'people','classic','week',2974,1,0,263,2.57172621701873573841e+01,8.05822422280237837811e+00,1031,NULL);
INSERT INTO "tallies" VALUES(3,100,'people','any','all',0,1,0,206,2.14136891490632166324e+01,8.05822422280237837811e+00,945,NULL);
INSERT INTO "tallies" VALUES(3,100,'people','any','month',24325,1,0,206,2.14136891490632166324e+01,8.05822422280237837811e+00,945,NULL);
INSERT INTO "tallies" VALUES(3,100,'people','any','season',1,1,0,206,2.14136891490632166324e+01,8.05822422280237837811e+00,945,NULL);
INSERT INTO "tallies" VALUES(3,100,'people','any','week',2974,1,0,206,2.14136891490632166324e+01,8.05822422280237837811e+00,945,NULL);
INSERT INTO "tallies" VALUES(3,100,'people','classic','all',0,1,0,206,2.14136891490632166324e+01,8.05822422280237837811e+00,945,NULL);
INSERT INTO "tallies" VALUES(3,100,'people','classic','month',24325,1,0,206,2.14136891490632166324e+01,8.05822422280237837811e+00,945,NULL);
INSERT INTO "tallies" VALUES(3,100,'people','classic','season',1,1,0,206,2.14136891490632166324e+01,8.05822422280237837811e+00,945,NULL);
INSERT INTO "tallies" VALUES(3,100,'people','classic','week',2974,1,0,206,2.14136891490632166324e+01,8.05822422280237837811e+00,945,NULL);
CREATE INDEX ix_games_guild_id ON games (guild_id);
CREATE INDEX ix_games_due_at ON games (due_at);
CREATE INDEX ix_seats_user ON seats (user_id, playing);
CREATE INDEX ix_servers_removed_at ON servers (removed_at);
CREATE INDEX ix_players_guild_id ON players (guild_id);
CREATE INDEX ix_tallies_rating ON tallies (guild_id, league, rule_set, period, number, rating, user_id);
CREATE INDEX ix_tallies_wins ON tallies (guild_id, league, rule_set, period, number, wins, user_id);
CREATE INDEX ix_tallies_win_rate ON tallies (guild_id, league, rule_set, period, number, win_rate, user_id);
CREATE INDEX ix_tallies_points ON tallies (guild_id, league, rule_set, period, number, points, user_id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('games',12);
COMMIT;
