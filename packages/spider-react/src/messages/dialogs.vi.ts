import type { dialogsEn } from './dialogs.en';
import type { Message } from './language';

export const dialogsVi: Record<keyof typeof dialogsEn, Message> = {
  'dialog.close': 'Đóng',
  'dialog.back': 'Quay lại menu',
  'game.deal': 'Ván số {deal}',
  'game.position': 'Thế bài tự nhập',
  'game.helped': 'Có trợ giúp',

  'menu.redo': 'Đi lại nước',
  'menu.solver': 'Nhờ máy giúp',
  'menu.solver.note': 'Máy sẽ xem cả bài úp, nên ván bị tính là có trợ giúp.',
  'menu.canWin': 'Còn thắng được không?',
  'menu.show': 'Xem lời giải',

  'levels.title': 'Độ khó',
  'levels.note': 'Mỗi mức lưu một ván riêng, đổi qua lại không mất gì.',
  'levels.about.1': 'Dễ. Toàn bộ là bích.',
  'levels.about.2': 'Vừa. Có bích và cơ.',
  'levels.about.4': 'Khó. Phải tính từng nước.',
  'levels.underWay': 'Đang chơi dở',

  'confirm.newGame': 'Chơi ván mới?',
  'confirm.newGame.cost': 'Bạn sẽ bỏ ván đang chơi dở.',
  'confirm.restart': 'Chơi lại từ đầu?',
  'confirm.restart.cost': 'Bài được bày lại y như lúc đầu, các nước đã đi sẽ bị xóa.',
  'confirm.cancel': 'Chơi tiếp',

  'win.record': 'Kỷ lục mới',
  'win.tally': 'Mức {level}: đã thắng {wins} ván · Chuỗi thắng: {streak}',
  'win.helped': 'Ván này có máy giúp nên được đếm riêng, không tính kỷ lục.',
  'win.unranked': 'Thế bài tự nhập không tính vào kỷ lục.',

  'records.wins': 'Ván thắng',
  'records.bestScore': 'Điểm cao nhất',
  'records.fastest': 'Nhanh nhất',
};
