BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('3');
CREATE TABLE entries (
	code TEXT NOT NULL, 
	rev INTEGER NOT NULL, 
	entry TEXT NOT NULL, 
	PRIMARY KEY (code, rev), 
	FOREIGN KEY(code) REFERENCES "journals" (code) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "entries" VALUES('KX96MAA4',1,'{"moves":[],"seating":{"seats":[{"colour":"red","name":"\u041e\u043b\u044f","bot":null,"keys":["81f9ea26dfe64a8686f61338d94c51c2f17535255fe1367c820fba1c23d4ef34"],"wins":0},{"colour":"teal","name":"easy","bot":"easy","keys":[],"wins":0}],"host_keys":["eaf2df7a08e5e0be184ec439e460401791687741714c82dd990f19b61940cdcb"],"next_room":null}}');
INSERT INTO "entries" VALUES('KX96MAA4',2,'{"moves":[],"seating":{"seats":[{"colour":"red","name":"\u041e\u043b\u044f","bot":null,"keys":["81f9ea26dfe64a8686f61338d94c51c2f17535255fe1367c820fba1c23d4ef34"],"wins":0},{"colour":"teal","name":"Zo\u015bka","bot":null,"keys":["a5f85f227d2cc17ce02ab71b17890674461116b4746645fb66390013e1b03515"],"wins":0}],"host_keys":["eaf2df7a08e5e0be184ec439e460401791687741714c82dd990f19b61940cdcb"],"next_room":null}}');
INSERT INTO "entries" VALUES('TKHTACY2',1,'[{"deed":"opened","salt":"2z2GAWWC9t6DtV9VsTYY3emnYLY1eI5X","format":3},{"deed":"entrusted","teacher":"eaf2df7a08e5e0be184ec439e460401791687741714c82dd990f19b61940cdcb","projector":"bf73b8316f9a906cf9f0b055d1a12a3342e4612ac77c903482663a5a5b34b047"},{"deed":"met","at":1798760537},{"deed":"named","title":"2-\u0411"},{"deed":"staged","changes":{"lesson":"8-10"}}]');
INSERT INTO "entries" VALUES('TKHTACY2',2,'[{"deed":"joined","key":"4886554642d7ab19c1b83cf5cc8f15c32888ec3ca5af69218ee1f6ce1df70e3e","name":"\u041e\u043b\u044f","animal":"fox","badge":"red","has_come":false},{"deed":"joined","key":"10587bc6ec9cee2bf9d9b54544c7dd8dec7f562a1dab96fc50e84298f66fbe4d","name":"Max","animal":"cat","badge":"teal","has_come":false},{"deed":"joined","key":"35506966ea5236721062c41820f8523842f77a698f5f1bce92a4d3dcefb959ff","name":"Zo\u015bka","animal":"owl","badge":"violet","has_come":false},{"deed":"joined","key":"b1252b81a2c3f576d59cb350e407ed5344f23914b00583a58f196225f0a74ce1","name":"","animal":"frog","badge":"orange","has_come":false}]');
INSERT INTO "entries" VALUES('TKHTACY2',3,'[{"deed":"admitted","key":"c3569b5d767636bd84316e79a69b46e2c6b41b05c9960b36c8f69a69e68ac3bc","is_let_in":true,"pupil":2}]');
INSERT INTO "entries" VALUES('TKHTACY2',4,'[{"deed":"left","pupil":2}]');
INSERT INTO "entries" VALUES('TKHTACY2',5,'[{"deed":"admitted","key":"2e7d1f546310d17ba15d012313d6428ce9224c39f35290bcf187a16454ba5503","is_let_in":true,"pupil":1}]');
INSERT INTO "entries" VALUES('TKHTACY2',6,'[{"deed":"admitted","key":"505ce83e9054cdf482f749f142b5049130f690ba60fa4c173909d06171a9ea91","is_let_in":true,"pupil":2}]');
INSERT INTO "entries" VALUES('TKHTACY2',7,'[{"deed":"edited","pupil":2,"name":"Max","help":1}]');
INSERT INTO "entries" VALUES('TKHTACY2',8,'[{"deed":"staged","changes":{"step":"totals","second_language":"uk"}}]');
INSERT INTO "entries" VALUES('TKHTACY2',9,'[{"deed":"began","step":"totals","at":1798760537},{"deed":"threw","pupil":1,"mark":"t3","step":"totals","dice":[2,5],"is_real":false}]');
INSERT INTO "entries" VALUES('TKHTACY2',10,'[{"deed":"threw","pupil":1,"mark":"t4","step":"totals","dice":[1,3],"is_real":false}]');
INSERT INTO "entries" VALUES('TKHTACY2',11,'[{"deed":"threw","pupil":1,"mark":"t5","step":"totals","dice":[1,4],"is_real":false}]');
INSERT INTO "entries" VALUES('TKHTACY2',12,'[{"deed":"staged","changes":{"step":"lab-due"}}]');
INSERT INTO "entries" VALUES('TKHTACY2',13,'[{"deed":"began","step":"lab-due","at":1798760537},{"deed":"finished","pupil":1,"mark":"f","step":"lab-due"}]');
INSERT INTO "entries" VALUES('TKHTACY2',14,'[{"deed":"staged","changes":{"step":"likelier"}}]');
INSERT INTO "entries" VALUES('TKHTACY2',15,'[{"deed":"began","step":"likelier","at":1798760537},{"deed":"voted","pupil":1,"mark":"v6","step":"likelier","answer":"5"}]');
INSERT INTO "entries" VALUES('TKHTACY2',16,'[{"deed":"cleared","step":"likelier"}]');
INSERT INTO "entries" VALUES('TKHTACY2',17,'[{"deed":"ticked","at":1798764137},{"deed":"staged","changes":{"step":"still"}}]');
INSERT INTO "entries" VALUES('TKHTACY2',18,'[{"deed":"began","step":"still","at":1798764137},{"deed":"voted","pupil":1,"mark":"v7","step":"still","answer":"bigger"}]');
INSERT INTO "entries" VALUES('TKHTACY2',19,'[{"deed":"voted","pupil":2,"mark":"v8","step":"still","answer":"bigger"}]');
INSERT INTO "entries" VALUES('TKHTACY2',20,'[{"deed":"showed","step":"still","shown":"answer"}]');
INSERT INTO "entries" VALUES('TKHTACY2',21,'[{"deed":"planned","lesson":{"name":"8-10","title":"","role":"lesson","is_for_little":false,"activities":[{"name":"vote","title":"","notes":"","minutes":3,"steps":[{"kind":"vote","name":"winner","words":"winner","ask":"","about":null,"answers":["1","2","3","4","5","6","7","8","9","10","11","12"],"right":"7","wrong":[],"is_guess":true,"cast":null,"other":null}],"links":[]},{"name":"tally","title":"","notes":"","minutes":7,"steps":[{"kind":"throw","name":"totals","words":"totals","cast":{"rule":"sum","dice":2,"size":2},"times":20,"chart":"totals"}],"links":[]},{"name":"ways","title":"","notes":"","minutes":7,"steps":[{"kind":"watch","name":"lab-seven","experiment":"seven"}],"links":[]},{"name":"settle","title":"","notes":"","minutes":6,"steps":[{"kind":"vote","name":"eights-guess","words":"eights-guess","ask":"","about":"how-many","answers":["0","1","2","3","4","5","6","7","8","9","10"],"right":"4","wrong":[],"is_guess":true,"cast":{"rule":"sum","dice":2,"size":8},"other":null},{"kind":"throw","name":"eights","words":"eights","cast":{"rule":"sum","dice":2,"size":8},"times":30,"chart":"catches"}],"links":["lab/free/sum/2/8"]},{"name":"memory","title":"","notes":"","minutes":4,"steps":[{"kind":"vote","name":"due","words":"due","ask":"","about":null,"answers":["bigger","same","smaller"],"right":"same","wrong":[],"is_guess":true,"cast":null,"other":null},{"kind":"watch","name":"lab-due","experiment":"due"}],"links":[]},{"name":"ticket","title":"","notes":"","minutes":3,"steps":[{"kind":"vote","name":"likelier","words":"likelier","ask":"","about":null,"answers":["5","same","11"],"right":"5","wrong":[{"answer":"same","myth":"equal"},{"answer":"11","myth":"looks"}],"is_guess":false,"cast":null,"other":null},{"kind":"vote","name":"still","words":"still","ask":"","about":null,"answers":["bigger","same","smaller"],"right":"same","wrong":[{"answer":"bigger","myth":"due"},{"answer":"smaller","myth":"streak"}],"is_guess":false,"cast":null,"other":null},{"kind":"vote","name":"own-d1c5d9add1-1","words":"","ask":"\u0427\u0438 \u043f\u043e\u0449\u0430\u0441\u0442\u0438\u0442\u044c?","about":null,"answers":["\u0422\u0430\u043a","\u041d\u0456"],"right":"\u041d\u0456","wrong":[{"answer":"\u0422\u0430\u043a","myth":"wish"}],"is_guess":false,"cast":null,"other":null}],"links":[]}],"myths":["equal","order","due","promise"],"further":["lab/torn","new/jelly/torn","new/jelly/classic"],"kept_as":null},"id":"s9"},{"deed":"staged","changes":{"step":"own-d1c5d9add1-1","paused":false}}]');
INSERT INTO "entries" VALUES('TKHTACY2',22,'[{"deed":"began","step":"own-d1c5d9add1-1","at":1798764137},{"deed":"voted","pupil":1,"mark":"v10","step":"own-d1c5d9add1-1","answer":"\u0422\u0430\u043a"}]');
INSERT INTO "entries" VALUES('TKHTACY2',23,'[{"deed":"assigned","id":"5f1c0a9be2d4","at":1798764137,"stops":["jelly-due","lab-seven"],"desk":"http://localhost:8000/"}]');
INSERT INTO "entries" VALUES('TKHTACY2',24,'[{"deed":"assigned","id":"0123456789ab","at":1798764137,"stops":["jelly-due"],"desk":"http://localhost:8000/"}]');
INSERT INTO "entries" VALUES('TKHTACY2',25,'[{"deed":"withdrawn","homework":"0123456789ab"}]');
INSERT INTO "entries" VALUES('TKHTACY2',26,'[{"deed":"handedin","homework":"5f1c0a9be2d4","sender":"72a5338029daf702","pupil":1,"stars":{"jelly-due":2}},{"deed":"handedin","homework":"5f1c0a9be2d4","sender":"56c243dcc25c5b0b","pupil":2,"stars":{"jelly-due":2}}]');
INSERT INTO "entries" VALUES('TKHTACY2',27,'[{"deed":"takenback","homework":"5f1c0a9be2d4","sender":"56c243dcc25c5b0b"}]');
INSERT INTO "entries" VALUES('TKHTACY2',28,'[{"deed":"removed","pupil":4}]');
INSERT INTO "entries" VALUES('TKHTACY2',29,'[{"deed":"met","at":1799368938}]');
INSERT INTO "entries" VALUES('TKHTACY2',30,'[{"deed":"putoff"}]');
INSERT INTO "entries" VALUES('TKHTACY2',31,'[{"deed":"met","at":1799372538}]');
INSERT INTO "entries" VALUES('TKHTACY2',32,'[{"deed":"admitted","key":"81f9ea26dfe64a8686f61338d94c51c2f17535255fe1367c820fba1c23d4ef34","is_let_in":true,"pupil":1}]');
INSERT INTO "entries" VALUES('TKHTACY2',33,'[{"deed":"planned","lesson":{"name":"own","title":"Torn nets","role":"lesson","is_for_little":false,"activities":[{"name":"","title":"","notes":"Mine","minutes":5,"steps":[{"kind":"vote","name":"own-e92c35d47e-1","words":"","ask":"","about":"after-misses","answers":["bigger","same","smaller"],"right":"same","wrong":[{"answer":"bigger","myth":"due"},{"answer":"smaller","myth":"streak"}],"is_guess":false,"cast":{"rule":"torn","dice":2,"size":5},"other":null},{"kind":"throw","name":"own-ede9b033da-1","words":"","cast":{"rule":"torn","dice":2,"size":5},"times":10,"chart":"catches"},{"kind":"tables","name":"own-a02cb01a4a-1","game":"ice","edition":"pond"}],"links":[]}],"myths":[],"further":[],"kept_as":null},"id":null}]');
INSERT INTO "entries" VALUES('TKHTACY2',34,'[{"deed":"staged","changes":{"step":"own-e92c35d47e-1"}}]');
INSERT INTO "entries" VALUES('TKHTACY2',35,'[{"deed":"began","step":"own-e92c35d47e-1","at":1799372538},{"deed":"voted","pupil":1,"mark":"v12","step":"own-e92c35d47e-1","answer":"same"}]');
INSERT INTO "entries" VALUES('TKHTACY2',36,'[{"deed":"staged","changes":{"step":"own-ede9b033da-1"}}]');
INSERT INTO "entries" VALUES('TKHTACY2',37,'[{"deed":"began","step":"own-ede9b033da-1","at":1799372538},{"deed":"threw","pupil":1,"mark":"t13","step":"own-ede9b033da-1","dice":[4,4],"is_real":false}]');
INSERT INTO "entries" VALUES('TKHTACY2',38,'[{"deed":"staged","changes":{"step":"own-a02cb01a4a-1"}}]');
INSERT INTO "entries" VALUES('TKHTACY2',39,'[{"deed":"dealt","id":"d14","edition":{"format":1,"game":"ice","name":"Little pond","turn_limit":200,"board":"A A B B C C\n A A B B C C\nD D E E F F\n D D E E F F\nG G H H I I\n G G H H I I\nJ J K K L L\n J J K K L L\n","fish":{"small":66,"big":14,"big_points":1,"goal":12},"dice":{"white":["any 2","any 2","any 2","any 2","any 3","any 3"],"blue":["0","0","0","0","0","0"]},"supply":{"drops":0,"crystals":0}},"together":null,"help":0,"at":1799372538},{"deed":"laid","room":"KX96MAA4","pupils":{"red":1,"teal":null}},{"deed":"staged","changes":{"step":"own-a02cb01a4a-1","paused":false}}]');
INSERT INTO "entries" VALUES('TKHTACY2',40,'[{"deed":"admitted","key":"a5f85f227d2cc17ce02ab71b17890674461116b4746645fb66390013e1b03515","is_let_in":true,"pupil":3}]');
INSERT INTO "entries" VALUES('TKHTACY2',41,'[{"deed":"sat","pupil":3,"room":"KX96MAA4","colour":"teal","since":null}]');
CREATE TABLE "journals" (
	code TEXT NOT NULL, 
	setup TEXT NOT NULL, 
	rev INTEGER NOT NULL, 
	standing TEXT NOT NULL, 
	bot_due BOOLEAN NOT NULL, 
	updated BIGINT NOT NULL, kind TEXT NOT NULL DEFAULT 'room', parent TEXT REFERENCES journals (code), 
	PRIMARY KEY (code)
);
INSERT INTO "journals" VALUES('TKHTACY2','{}',41,'{"name":"2-\u0411","last_met":1799372538}',0,1798760538176099,'class',NULL);
INSERT INTO "journals" VALUES('KX96MAA4','{"format":1,"edition":{"format":1,"game":"ice","name":"Little pond","turn_limit":200,"board":"A A B B C C\n A A B B C C\nD D E E F F\n D D E E F F\nG G H H I I\n G G H H I I\nJ J K K L L\n J J K K L L\n","fish":{"small":66,"big":14,"big_points":1,"goal":12},"dice":{"white":["any 2","any 2","any 2","any 2","any 3","any 3"],"blue":["0","0","0","0","0","0"]},"supply":{"drops":0,"crystals":0}},"players":2,"origin":"new","salt":"WixH5MOnwV0bxzyoU11knMaNrU2C9_HC","class":"TKHTACY2"}',2,'{"seating":{"seats":[{"colour":"red","name":"\u041e\u043b\u044f","bot":null,"keys":["81f9ea26dfe64a8686f61338d94c51c2f17535255fe1367c820fba1c23d4ef34"],"wins":0},{"colour":"teal","name":"Zo\u015bka","bot":null,"keys":["a5f85f227d2cc17ce02ab71b17890674461116b4746645fb66390013e1b03515"],"wins":0}],"host_keys":["eaf2df7a08e5e0be184ec439e460401791687741714c82dd990f19b61940cdcb"],"next_room":null},"scores":[0,0],"winners":[],"is_bot_due":false}',0,1798760538184872,'room','TKHTACY2');
CREATE INDEX journals_by_age ON journals (kind, updated);
CREATE INDEX journals_by_bot_due ON journals (bot_due, updated);
CREATE INDEX journals_by_parent ON journals (parent);
COMMIT;
