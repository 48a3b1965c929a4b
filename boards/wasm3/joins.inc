// Runs of steps that one routine does, which saves three cycles and a word for each step but the first.
// `make joins` writes this list. Only a run's last step may be one after which the next does not run.
  join add_AI, put_AI, put_AI
  join add_AI, store_32_AI, add_SI
  join add_AI, store_32_AS
  join add_AS, load_32_A
  join add_AS, load_u8_A
  join add_AS, put_AI, sar_SI
  join add_AS, put_AI, sar_SS
  join add_AS, shl_AI, add_AI
  join add_AS, store_32_AI
  join add_AS, store_32_SA
  join add_SI, load_32_A, store_32_AS
  join add_SI, load_32_AI
  join add_SI, load_u8_A, put_AI
  join add_SI, put_AI, add_SS, load_u8_A
  join add_SI, put_AI, if_ne_ASI
  join add_SI, put_AI, jump_I
  join add_SI, put_AI, load_32_A
  join add_SS, load_u8_A
  join add_SS, put_AI, load_u8_A
  join and_AI, if_eq_AI
  join and_AI, put_AI, and_SI
  join and_AS, put_AI, if_eq_AI
  join and_AS, put_AI, jump_I
  join and_SI, if_eq_AI, sar_SI
  join and_SI, put_AI, is_hi_SI, select_SSA
  join and_SI, select_IIA
  join clear_II, call_II
  join clear_II, load_32_I, if_eq_AI
  join clear_II, load_32_I, if_ge_AII
  join clear_II, load_32_I, if_le_AII
  join clear_II, load_32_I, put_AI, jump_table_SI
  join clear_II, load_32_SI, if_eq_AI
  join ctz_A, put_AI
  join if_eq_SI, if_le_SI
  join if_eq_SI, put_SI
  join if_eq_SII, shl_SI, add_AI, put_AI
  join if_eq_SSI, and_SS, add_AS, load_u8_A
  join if_ge_SII, add_SS, put_AI, load_u8_A
  join if_ge_SSI, add_SI, load_u8_A, put_AI
  join if_le_SI, add_SS, load_u8_A
  join if_le_SI, shl_SI, add_AI, store_16_SA
  join if_lt_SI, add_SI, put_AI
  join if_ne_SI, return_
  join is_ge_SI, select_ISA
  join is_gt_AS, put_AI, jump_I
  join is_gt_SI, select_SIA
  join is_hi_SS, select_SSA, put_AI, return_
  join is_lo_SS, select_SSA, put_AI
  join load_32_A, store_32_AS, add_SI, put_AI
  join load_32_I, add_AI, put_AI, put_AI
  join load_32_I, if_eq_AI
  join load_32_I, if_eq_ASI
  join load_32_I, if_le_ASI
  join load_32_I, if_ne_AII
  join load_32_I, is_eq_AI
  join load_32_I, put_AI, and_SI
  join load_32_I, put_AI, ctz_S, put_AI
  join load_32_I, put_AI, jump_I
  join load_32_I, put_AI, load_32_I, sub_SA
  join load_32_I, put_AI, shl_IS
  join load_32_I, xor_AI
  join load_32_S, if_le_ASI
  join load_32_S, put_AI, ctz_A, put_AI
  join load_32_SI, if_eq_AI
  join load_32_SI, if_ne_AI
  join load_32_SI, if_ne_AII
  join load_32_SI, load_32_AI, put_AI, if_eq_AI
  join load_32_SI, put_AI, add_AI
  join load_32_SI, put_AI, jump_I
  join load_32_SI, put_AI, load_32_SI, if_ne_ASI
  join load_32_SI, sub_SA
  join load_u16_I, add_AS, store_16_AS, return_
  join load_u8_S, if_eq_AI, load_u8_S
  join load_u8_S, put_AI, is_ne_AI
  join load_u8_S, shl_AI, add_AI
  join load_u8_SI, add_AS
  join mul_AI, add_AS
  join mul_AS, add_AS, put_AI, or_SS
  join mul_SI, add_AS
  join or_AS, if_eq_AI
  join or_AS, put_AI, and_SI
  join or_AS, put_AI, is_eq_SI
  join or_AS, put_AI, jump_I
  join or_AS, select_SSA, put_AI
  join or_AS, store_16_AS
  join or_AS, store_32_AI, return_
  join or_AS, store_32_AS
  join put_AI, add_SI, load_u8_A
  join put_AI, add_SI, put_AI, jump_I
  join put_AI, and_SI, add_AI, is_ls_AI
  join put_AI, and_SI, select_IIA
  join put_AI, and_SI, select_ISA
  join put_AI, call_II
  join put_AI, if_eq_AI
  join put_AI, is_ge_SI, select_ISA
  join put_AI, jump_I
  join put_AI, load_32_I
  join put_AI, load_32_SI, if_ne_ASI
  join put_AI, load_u8_SI, add_AS, put_AI
  join put_AI, load_u8_SI, add_AS, sar_SA
  join put_AI, put_AI, is_lo_SS, select_SSA
  join put_AI, put_AI, load_32_I
  join put_AI, put_AI, load_u16_S
  join put_AI, put_SI, call_II
  join put_AI, put_SI, put_SI, call_II
  join put_AI, return_
  join put_AI, shl_SI, add_AS, store_32_SA
  join put_AI, shl_SI, copy_SIA
  join put_II, call_II
  join put_II, if_eq_SI
  join put_II, if_ne_SI
  join put_II, jump_I
  join put_II, put_II, call_II
  join put_II, return_
  join put_SI, call_II
  join put_SI, if_eq_SI, add_SI, is_lo_AI
  join put_SI, if_eq_SI, and_SI, if_eq_AI
  join put_SI, jump_I
  join put_SI, load_32_I, if_ne_AII
  join put_SI, load_32_SI, if_eq_AI
  join put_SI, put_AI, add_AI, is_lo_AI
  join put_SI, put_AI, call_II
  join put_SI, put_II, call_II
  join put_SI, put_SI, call_II
  join put_SI, put_SI, return_
  join put_SI, return_
  join save_, call_II
  join select_AIS, if_eq_AI, if_ne_SII
  join select_SSA, put_AI, return_
  join shl_AI, add_AI, load_32_A
  join shl_AI, add_AI, or_AS, mul_AI
  join shl_AI, add_AS, load_32_A
  join shl_AI, add_AS, put_AI
  join shl_IA, or_AS, put_AI
  join shl_SI, add_AI, load_32_A
  join shl_SI, add_AI, put_AI, shl_SI
  join shl_SI, add_AI, store_16_SA
  join shl_SI, add_AI, store_32_SA
  join shl_SI, add_AS, load_32_A
  join shl_SI, add_AS, put_AI
  join shl_SI, copy_SSA
  join store_16_AS, jump_I
  join store_32_AI, return_
  join store_32_ASI, load_32_SI, and_AS, add_AS
  join store_32_ASI, load_32_SI, put_AI, load_32_SI
  join store_32_II, store_32_II, return_
  join store_32_II, store_32_II, store_32_II
  join store_32_ISI, store_32_ISI
  join store_32_SI, load_32_I, if_ne_AI
  join store_32_SI, load_32_I, if_ne_AII
  join store_32_SI, load_32_I, put_AI
  join store_8_SA, return_
  join sub_IS, put_AI, xor_SI
  join sub_SA, put_AI
  join sub_SS, put_AI
  join xor_AS, mul_AI, put_AI, shr_AI
  join xor_SS, popcnt_A, add_AS, put_AI
